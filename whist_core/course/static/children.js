// The names of the children who share this device. progress.js keeps a record for each.
import { progress, storedValue } from "./device.js";
import { folded } from "./names.js";

const FORMAT = 1;
const KEY = `whist-children:${document.documentElement.dataset.base}`;
export const MOST_CHILDREN = 40;

/** @typedef {{id: string, name: string}} Child The name is "" until one is given. */

const file = storedValue(KEY, (value) => value.children.every(Boolean), { children: [] });

/** @returns {Child[]} */
const stored = () => file.read().children.filter(({ id, name }) => typeof id === "string" && typeof name === "string");

/** @param {Child[]} list */
function store(list) {
  localStorage.setItem(KEY, JSON.stringify({ format: FORMAT, children: list }));
  dispatchEvent(new Event("whist-children"));
}

/** @param {Child} child */
export const hasWork = ({ id }) => progress.hasWork(progress.read(id));

/** @returns {Child} The one whose record is open. */
export const currentChild = () => stored().find(({ id }) => id === progress.chosenChild()) ?? { id: progress.chosenChild(), name: "" };

/** @returns {Child[]} Everyone who has a name or any work. */
export function children() {
  const all = [{ id: "", name: "" }, currentChild(), ...stored()];
  return [...new Map(all.map((child) => [child.id, child])).values()].filter((child) => child.name || hasWork(child));
}

/** @param {string} name */
export const childNamed = (name) => children().find((child) => child.name && folded(child.name) === folded(name));

/**
 * Whether a name is plainly not the open record's. "Ada King" may be "Ada", but "Sam B" is not "Sam S".
 * @param {string} name
 */
export function isSomeoneElse(name) {
  const { id, name: ours } = currentChild();
  const other = childNamed(name);
  if (other) return other.id !== id;
  const [shorter, longer] = [ours, name].map(folded).sort((a, b) => a.length - b.length);
  return Boolean(shorter) && !longer.startsWith(shorter.includes(" ") ? shorter : `${shorter} `);
}

/**
 * Names the open record. This and `addChild` throw if the browser will not store the change.
 * @param {string} name
 */
export function nameChild(name) {
  const [{ id }, all] = [currentChild(), children()];
  store(all.some((child) => child.id === id) ? all.map((child) => (child.id === id ? { id, name } : child)) : [...all, { id, name }]);
}

/**
 * Names the open record if it has no name, and the browser will store one.
 * @param {string} name
 */
export function offerName(name) {
  try {
    if (!currentChild().name) nameChild(name);
  } catch {
    // The page says that the browser stores nothing.
  }
}

/**
 * Opens a new, empty record.
 * @param {string} name
 */
export function addChild(name) {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  store([...children(), { id, name }]);
  progress.chooseChild(id);
}

addEventListener("storage", ({ key }) => key === KEY && dispatchEvent(new Event("whist-children")));
addEventListener("whist-progress", ({ detail }) => detail.cause === "clear" && currentChild().name && nameChild(""));
