// Pyodide with the engine's files in place, started the same way by the build and by a browser.

function noTyping() {
  throw new Error("A lesson cannot ask for typing.");
}

/**
 * A snapshot repeats the 3 MB of tables that the WebAssembly module starts with. So it is stored
 * XORed with that first memory, which makes them zeros. Doing this a second time restores it.
 * @param {Uint8Array} snapshot
 * @param {ArrayBuffer} firstMemory as it is before any of the module's code has run
 */
export function xorSnapshot(snapshot, firstMemory) {
  const [, headerBytes] = new Uint32Array(snapshot.buffer, snapshot.byteOffset, 2);
  const words = new Int32Array(snapshot.buffer, snapshot.byteOffset + headerBytes);
  const first = new Int32Array(firstMemory);
  for (let index = 0; index < first.length; index++) words[index] ^= first[index];
}

/** `options` are Pyodide's, and `onFirstMemory`, which is given what `xorSnapshot` needs. */
export async function boot(loadPyodide, createModule, { lock, files }, { onFirstMemory, ...options }) {
  async function createPyodideModule(settings) {
    const { instantiateWasm } = settings;
    settings.instantiateWasm = (imports, done) =>
      instantiateWasm(imports, (instance, compiled) => {
        onFirstMemory(instance.exports.memory.buffer);
        done(instance, compiled);
      });
    const module = await createModule(settings);
    // Pyodide asks for enough memory to hold a snapshot, but its module always starts with the same amount.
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

/** @returns the options for `boot` that start from a stored snapshot, given as a Uint8Array. */
export const fromSnapshot = (snapshot) => ({ _loadSnapshot: snapshot, onFirstMemory: (memory) => xorSnapshot(snapshot, memory) });
