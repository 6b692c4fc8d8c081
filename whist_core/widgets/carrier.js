// The page's half of the carrier for Jupyter. JupyterLab can show one table in several places.
export default () => {
  let table;
  return {
    initialize: ({ model }) => model.on("msg:custom", (reply) => table?.receive(reply)),
    async render({ model, el, host }) {
      const { exports } = await host.getWidget(model.get("code"));
      table ??= exports.connectTable(model.get("first_scene"), (message) => model.send(message));
      return table.drawIn(el);
    },
  };
};
