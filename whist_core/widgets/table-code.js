// Loads the table's modules, which a kernel sends as text.

/** @param {string} code */
const addressOf = (code) => URL.createObjectURL(new Blob([code], { type: "text/javascript" }));

// JupyterLab's plain keys would act on the cell. Shift+Enter and those with Ctrl are its own, but not for editing words.
function shareKeys(el, { ctrlKey, metaKey, shiftKey, key, target }) {
  if (!el.contains(target)) return;
  const typing = target.matches('input[type="text"], textarea');
  const labs = (ctrlKey || metaKey || (shiftKey && key === "Enter")) && (!typing || /^s$/i.test(key));
  // On the control itself, since shortcuts for `:focus` match it before any mark further out is seen.
  target.toggleAttribute("data-lm-suppress-shortcuts", !labs);
}

// JupyterLab leaves a table on show when its kernel has gone. A lesson's own page says so itself.
function sayStopped({ target: table }) {
  if (!table.closest(".jp-NotebookPanel")) return;
  const textContent = "Python has restarted or stopped. Choose Run ▸ Run All Cells to lay this table out again.";
  const notice = Object.assign(document.createElement("p"), { className: "whist-stopped", textContent });
  notice.setAttribute("role", "alert");
  if (table.hasAttribute("data-full")) table.querySelector('[data-local="fullScreen"]').click();
  table.removeAttribute("aria-busy");
  table.before(notice);
  if (table.contains(document.activeElement)) notice.scrollIntoView({ block: "nearest" });
  table.inert = true;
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
    return { connectTable: charts ? drawingCharts(connectTable, await import(charts.src)) : connectTable, sayStopped, shareKeys };
  },
};
