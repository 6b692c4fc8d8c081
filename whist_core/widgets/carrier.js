// The page's half of the carrier for Jupyter. It is sent with every table, so the rest is in table-code.js.

export default () => {
  // JupyterLab can show one table in several places.
  let table;
  return {
    initialize({ model }) {
      model.on("msg:custom", (reply) => table?.receive(reply));
      model.on("change:first_scene", () => table?.receive({ number: null, error: null, effects: [], scene: model.get("first_scene") }));
    },
    async render({ model, el, host, signal }) {
      const { exports } = await host.getWidget(model.get("code"));
      addEventListener("keydown", (event) => exports.shareKeys(el, event), { capture: true, signal });
      el.addEventListener("whist-unsent", exports.sayStopped, { once: true, signal });
      table ??= exports.connectTable(model.get("first_scene"), (message) => model.send(message));
      return table.drawIn(el);
    },
  };
};
