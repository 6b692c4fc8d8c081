// The worker that Python runs in. It downloads the engine, and then answers requests in order.
import { boot } from "./boot.js";
import { FOLDER, SIZES } from "./built.js";

const at = (name) => new URL(FOLDER + name, import.meta.url).href;
const TOTAL = Object.values(SIZES).reduce((sum, size) => sum + size);
let arrived = 0;

function fail(cause, detail) {
  postMessage({ failure: { cause, detail } });
  close();
}

const failWith = (error) => fail(error instanceof RangeError || /memory/i.test(error) ? "memory" : "broken", `${error}`.slice(-200));

/** Resolves only if the file comes whole. */
const fetching = (name, file) => file.catch(() => new Promise(() => fail("blocked", at(name))));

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

const download = (name) => fetching(name, unpacked(name));
const script = (name) => fetching(name, import(at(name)));

async function start() {
  const [sources, wasm, library, memory] = ["sources.bin", "wasm.bin", "library.bin", "memory.bin"].map(download);
  const compiled = wasm.then((bytes) => WebAssembly.compile(bytes));
  const [{ loadPyodide }, { default: createModule }] = await Promise.all(["pyodide.js", "pyodide.asm.js"].map(script));
  // Pyodide would fetch two of these for itself, uncompressed, and say nothing if it could not start.
  self.fetch = async (url) => new Response(`${url}`.endsWith(".zip") ? await library : "");
  WebAssembly.instantiateStreaming = async (_, imports) => {
    try {
      return { module: await compiled, instance: await WebAssembly.instantiate(await compiled, imports) };
    } catch (error) {
      return new Promise(() => failWith(error));
    }
  };
  const options = { indexURL: at(""), _loadSnapshot: memory, stderr: console.warn };
  const pyodide = await boot(loadPyodide, createModule, JSON.parse(new TextDecoder().decode(await sources)), options);
  const worker = pyodide.globals.get("worker");
  // A student's endless loop runs in its message's own task, never at the tail of this start.
  // There it could begin after Stop was pressed, and Chromium 156 has crashed in ending it.
  onmessage = ({ data }) => {
    try {
      postMessage({ answer: worker.answer(data) });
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
