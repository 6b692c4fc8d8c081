// The secrets that this browser keeps in local storage. board/proofs.py says why.
import { storedText } from "../device.js";

const KEY = `whist-key:${document.documentElement.dataset.base}`;
const classKey = storedText(KEY);

/** @returns {string} What the link to My classes left. It is empty on any browser but the owner's. */
export const ownersProof = () => storedText("whist-proof").read();

/** @returns {string[]} All that might open this class's board. The owner's may be from an earlier run. */
export const boardProofs = () => [ownersProof(), classKey.read()].filter(Boolean);

/** @param {string} key This class's, or "" to forget it. */
export const keepKey = (key) => classKey.write(key);

/** @param {() => void} then Called when another of this browser's windows locks the board. */
export function whenKeyIsForgotten(then) {
  addEventListener("storage", ({ key, newValue }) => key === KEY && !newValue && then());
}

// The server hands the key to a page that was opened with it.
const given = document.querySelector("meta[name=whist-key]");
if (given) keepKey(given.getAttribute("content"));
given?.remove();
