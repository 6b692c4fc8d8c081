// Python's standard library downloads in the background. The snapshot has the modules that the
// engine uses and a list of the others, so only code that imports one of those waits for it.

/** An import cannot be paused, so this blocks. Gives null if there is no answer. */
function downloadNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return null;
  }
  return request.response;
}

/**
 * Fill the empty zip file that Pyodide started with, at the latest when Python opens it.
 * @param FS Pyodide's file system
 * @param {{url: string, size: number}} library
 * @param {typeof fetch} download
 * @param {() => void} onMissing called if Python needs the library and it cannot be had
 */
export function supplyLibrary(FS, { url, size }, download, onMissing) {
  const path = `/lib/${FS.readdir("/lib").find((name) => name.endsWith(".zip"))}`;
  const { node } = FS.lookupPath(path);
  const usual = node.stream_ops;

  function fill(bytes) {
    // A filter may send a page of its own instead.
    if (bytes?.byteLength !== size) return false;
    node.stream_ops = usual;
    FS.writeFile(path, new Uint8Array(bytes), { canOwn: true });
    return true;
  }

  node.stream_ops = { ...usual, open: () => fill(downloadNow(url)) || onMissing() };
  // If this fails, it is tried again when it is needed.
  download(url).then((response) => response.arrayBuffer()).then(fill).catch(() => {});
}
