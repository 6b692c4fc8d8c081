// The page's half of the carrier for Jupyter.

// JupyterLab's plain keys would act on the cell. Those with Ctrl are its own, but not for editing words.
function shareKeys(el, { ctrlKey, metaKey, key, target }) {
  const typing = target.matches('input[type="text"], textarea');
  const labs = (ctrlKey || metaKey) && (!typing || /^s$/i.test(key));
  el.toggleAttribute("data-lm-suppress-shortcuts", !labs);
}

export default () => {
  // JupyterLab can show one table in several places.
  let table;
  return {
    initialize({ model }) {
      model.on("msg:custom", (reply) => table?.receive(reply));
      model.on("change:first_scene", () => table?.receive({ number: null, scene: model.get("first_scene") }));
    },
    async render({ model, el, host, signal }) {
      addEventListener("keydown", (event) => shareKeys(el, event), { capture: true, signal });
      const { exports } = await host.getWidget(model.get("code"));
      table ??= exports.connectTable(model.get("first_scene"), (message) => model.send(message));
      return table.drawIn(el);
    },
  };
};
