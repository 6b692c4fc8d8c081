// Pyodide with the engine's files in place, started the same way by the build and by a browser.

function noTyping() {
  throw new Error("A lesson cannot ask for typing.");
}

export async function boot(loadPyodide, createModule, { lock, files }, options) {
  /** Pyodide asks for enough memory to hold a snapshot, but its module always starts with the same amount. */
  async function createPyodideModule(settings) {
    const module = await createModule(settings);
    if (settings.INITIAL_MEMORY > module.HEAPU8.length) module.growMemory(settings.INITIAL_MEMORY);
    return module;
  }
  // With no packages in its list, Pyodide has nothing to ask another site for.
  const pyodide = await loadPyodide({ createPyodideModule, lockFileContents: lock, stdin: noTyping, ...options });
  const encoder = new TextEncoder();
  for (const [path, text] of Object.entries(files)) {
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, encoder.encode(text));
  }
  return pyodide;
}
