// Loads the table's modules, which a kernel sends as text.

/** @param {string} code */
const addressOf = (code) => URL.createObjectURL(new Blob([code], { type: "text/javascript" }));

export default {
  async initialize({ model }) {
    // A page must have one progress store. Our own pages bring it. In JupyterLab the first kernel's serves all.
    const device =
      document.querySelector("#whist-device") ??
      document.head.appendChild(Object.assign(document.createElement("script"), { id: "whist-device", type: "module", src: addressOf(model.get("device")) }));
    const { connectTable } = await import(addressOf(model.get("table").replaceAll('"./device.js"', JSON.stringify(device.src))));
    return { connectTable };
  },
};
