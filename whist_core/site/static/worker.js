// The worker that Python runs in. It downloads the engine, and then answers requests in order.
import { boot, fromSnapshot } from "./boot.js";
import { FOLDER, SIZES } from "./built.js";
import { seal } from "./sealed.js";
import { supplyLibrary } from "./standard-library.js";

const at = (name) => new URL(FOLDER + name, import.meta.url).href;
const FIRST = ["sources.bin", "wasm.bin", "loader.bin", "runtime.bin", "memory.bin"];
const LIBRARY = "library.bin";
const TOTAL = FIRST.reduce((sum, name) => sum + SIZES[name], 0);
let arrived = 0;
let hasFailed = false;

function fail(cause, detail) {
  if (!hasFailed) postMessage({ failure: { cause, detail } });
  hasFailed = true;
  close();
}

const failWith = (error) => fail(error instanceof RangeError || /memory/i.test(error) ? "memory" : "broken", `${error}`.slice(-200));

function counted(chunk, onward) {
  const percent = () => Math.floor((100 * arrived) / TOTAL);
  const before = percent();
  arrived += chunk.length;
  if (percent() > before) postMessage({ percent: percent() });
  onward.enqueue(chunk);
}

async function unpacked(name) {
  const { body } = await fetch(at(name));
  const stream = body.pipeThrough(new TransformStream({ transform: counted })).pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

/** Resolves only if the file comes whole. */
const download = (name) => unpacked(name).catch(() => new Promise(() => fail("blocked", at(name))));

const imported = async (script) => import(URL.createObjectURL(new Blob([await script], { type: "text/javascript" })));

async function start() {
  const [sources, wasm, loader, runtime, memory] = FIRST.map(download);
  const compiled = wasm.then((bytes) => WebAssembly.compile(bytes));
  const [{ loadPyodide }, { default: createModule }] = await Promise.all([loader, runtime].map(imported));
  const snapshot = new Uint8Array(await memory);
  // Pyodide would fetch its module and library for itself, and say nothing if it could not start.
  const realFetch = fetch.bind(self);
  self.fetch = async () => new Response("");
  WebAssembly.instantiateStreaming = async (_, imports) => {
    try {
      return { module: await compiled, instance: await WebAssembly.instantiate(await compiled, imports) };
    } catch (error) {
      return new Promise(() => failWith(error));
    }
  };
  const options = { indexURL: at(""), stderr: console.warn, ...fromSnapshot(snapshot) };
  const pyodide = await boot(loadPyodide, createModule, JSON.parse(new TextDecoder().decode(await sources)), options);
  const library = { url: at(LIBRARY), size: SIZES[LIBRARY] };
  supplyLibrary(pyodide.FS, library, realFetch, () => fail("blocked", library.url));
  seal();
  const worker = pyodide.globals.get("worker");
  // A student's endless loop runs in its message's own task, never at the tail of this start.
  // There it could begin after Stop was pressed, and Chromium 156 has crashed in ending it.
  onmessage = ({ data }) => {
    try {
      const answer = worker.answer(data);
      if (!hasFailed) postMessage({ answer });
    } catch (error) {
      failWith(error);
    }
  };
  postMessage({ ready: true });
}

start().catch(failWith);
onunhandledrejection = (event) => {
  event.preventDefault();
  failWith(event.reason);
};
