// What `whist site` has Node do, in a folder that browser_python.py has filled.
import { readFileSync, writeFileSync } from "node:fs";
import { argv, cwd } from "node:process";
import { boot, fromSnapshot, xorSnapshot } from "./boot.mjs";
import createModule from "./pyodide.asm.mjs";
import { loadPyodide } from "./pyodide.mjs";

const FIRST = `
import gc, os, sys, zipimport
sys.dont_write_bytecode = True
sys.path.append("/engine")
# The standard library never changes, and listing it again would mean waiting for its download.
zipimport.zipimporter.invalidate_caches = lambda self: None
# Python imports these by itself: as a lesson opens, and when the engine names an encoding.
import importlib.metadata, encodings.ascii, encodings.utf_8_sig, encodings.utf_16_le
os.environ["WHIST_CHARTS"] = "/charts"
import whist_core.records, whist_core.strategy
from whist_core.site.in_browser import Worker
from whist_core.rules.registry import GAMES, GamePart
# A game's parts are imported on first use, which would otherwise be in the middle of a turn.
for part in GamePart.__subclasses__():
    for game in GAMES:
        part.of(game)
worker = Worker()
gc.collect()
gc.freeze()
`;

const [job, folder] = argv.slice(2);
const read = (name) => JSON.parse(readFileSync(name, "utf8"));

// A snapshot must hold nothing of the Node.js that made it, since browsers are given it as it is.
// Python would note that this one can switch stacks, as older browsers cannot.
delete WebAssembly.Suspending;
// It would note this script's path, which may have the user's name in it. Pyodide would also look for
// its own folder in a stack trace, where brackets in that path mislead it.
const start = (options) =>
  boot(loadPyodide, createModule, read("sources"), { indexURL: cwd(), _sysExecutable: "/python", ...options });

/** Python calls C through a WasmGC function if it has its address. With none, it uses JavaScript, as any browser can. */
function forgetWasmGC({ HEAP32, __PyRuntime, __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET }) {
  HEAP32[(__PyRuntime + HEAP32[__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4]) / 4] = 0;
}

/** What the imports left in freed memory would otherwise be downloaded with the rest. */
function wipeFreedMemory(module) {
  const { _malloc, _free, _sbrk } = module;
  // The allocator goes past the heap's end only once it has no gap left of the size asked for.
  const top = _sbrk(0);
  const taken = [];
  for (let size = 2 ** 19; size > 4; size = size > 512 ? size / 2 : size - 4) {
    do {
      taken.push(_malloc(size));
      // Read afresh, since an allocation that grows the memory replaces this view of it.
      module.HEAPU8.fill(0, taken.at(-1), taken.at(-1) + size);
    } while (taken.at(-1) < top);
  }
  taken.forEach(_free);
}

if (job === "start") {
  let firstMemory;
  const pyodide = await start({ _makeSnapshot: true, onFirstMemory: (memory) => (firstMemory = memory.slice(0)) });
  pyodide.runPython(FIRST);
  forgetWasmGC(pyodide._module);
  wipeFreedMemory(pyodide._module);
  const snapshot = pyodide.makeMemorySnapshot();
  xorSnapshot(snapshot, firstMemory);
  writeFileSync("memory", snapshot);
} else {
  const { FS, globals } = await start(fromSnapshot(readFileSync("memory")));
  FS.mkdir("/lesson");
  FS.mount(FS.filesystems.NODEFS, { root: folder }, "/lesson");
  const results = read("lessons.json").map((cells) => globals.get("worker").rehearse(JSON.stringify(cells)));
  writeFileSync("results.json", `[${results}]`);
}
