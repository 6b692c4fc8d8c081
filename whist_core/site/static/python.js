// The page's end of the worker. One Python serves every lesson of a visit.
import { safeAnswer, safeNews } from "./untrusted.js";

/** It sends "change" events. `percent` is of the download, and `failure` has a cause and a detail. */
class Python extends EventTarget {
  constructor() {
    super();
    this.stop();
  }

  #note(news) {
    Object.assign(this, news);
    this.dispatchEvent(new Event("change"));
  }

  /** Ends whatever Python is doing. What it had been asked is never answered. */
  stop() {
    this.worker?.terminate();
    this.#note({ worker: null, asked: [], percent: 0, ready: false, failure: null });
  }

  start() {
    if (this.worker) return;
    if (!globalThis.WebAssembly) return this.#note({ failure: { cause: "switched-off" } });
    const address = new URL("worker.js", import.meta.url).href;
    this.worker = new Worker(address, { type: "module" });
    this.worker.onerror = ({ message }) => this.#note({ failure: { cause: message ? "broken" : "blocked", detail: message ?? address } });
    this.worker.onmessage = ({ data }) => {
      if ("answer" in data) return this.asked.shift()?.resolve(safeAnswer(data.answer));
      if (data.ready && !this.ready) for (const { text } of this.asked) this.worker.postMessage(text);
      this.#note(safeNews(data));
    };
  }

  /** Requests are those of `Worker.answer` in in_browser.py. They wait in order until Python is ready. */
  ask(request) {
    const text = JSON.stringify(request);
    if (this.ready) this.worker.postMessage(text);
    return new Promise((resolve) => this.asked.push({ text, resolve }));
  }
}

export const python = new Python();

const CAUSES = {
  blocked: ["Part of the game did not arrive.", "Check the internet, and try again. At school, a filter may be blocking this file:"],
  memory: ["This device is short of memory.", "Close other tabs and apps, and try again."],
  "switched-off": ["This browser has WebAssembly switched off.", "The cards need it. Ask a grown-up to allow it for this site, or use another browser."],
  broken: ["The cards have stopped working.", "Try again. If it keeps happening, update this browser or use another."],
};

/** Why Python has failed, and what to try. */
export function inWords({ cause, detail }) {
  const [heading, advice] = CAUSES[cause];
  const more = { blocked: ` ${detail}`, broken: ` (${detail})` }[cause] ?? "";
  return { heading, advice: advice + more };
}
