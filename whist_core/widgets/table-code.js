// Loads the table's modules, which a kernel sends as text.

/** @param {string} code */
const addressOf = (code) => URL.createObjectURL(new Blob([code], { type: "text/javascript" }));

// JupyterLab's plain keys would act on the cell. Those with Ctrl are its own, but not for editing words.
function shareKeys(el, { ctrlKey, metaKey, key, target }) {
  const typing = target.matches('input[type="text"], textarea');
  const labs = (ctrlKey || metaKey) && (!typing || /^s$/i.test(key));
  el.toggleAttribute("data-lm-suppress-shortcuts", !labs);
}

/** A `connectTable` whose tables get each reply with its charts drawn, and still in order. */
const drawingCharts = (connectTable, { withCharts }) => (scene, send) => {
  const table = connectTable(scene, send);
  let received = Promise.resolve();
  const receive = (reply) => (received = received.then(() => withCharts(reply)).then(table.receive).catch(console.error));
  return { ...table, receive };
};

export default {
  async initialize({ model }) {
    // A page must have one progress store. Our own pages bring it. In JupyterLab the first kernel's serves all.
    const device =
      document.querySelector("#whist-device") ??
      document.head.appendChild(Object.assign(document.createElement("script"), { id: "whist-device", type: "module", src: addressOf(model.get("device")) }));
    const { connectTable } = await import(addressOf(model.get("table").replaceAll('"./device.js"', JSON.stringify(device.src))));
    // A page of `whist serve` draws charts itself. In JupyterLab they arrive as pictures.
    const charts = document.querySelector("#whist-charts");
    return { connectTable: charts ? drawingCharts(connectTable, await import(charts.src)) : connectTable, shareKeys };
  },
};
