// Import this first. It gives Node the little of a page that the scripts' logic needs.
import { register } from "node:module";

register("./served-folders.mjs", import.meta.url);

/** What the page has put in localStorage. */
export const stored = new Map();
const events = new EventTarget();

Object.assign(globalThis, {
  document: { documentElement: { dataset: { base: "/" }, style: { setProperty() {} } }, getElementById: () => null },
  addEventListener: events.addEventListener.bind(events),
  dispatchEvent: events.dispatchEvent.bind(events),
});
Object.defineProperty(globalThis, "localStorage", {
  value: {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, String(text)),
    removeItem: (key) => stored.delete(key),
  },
});
