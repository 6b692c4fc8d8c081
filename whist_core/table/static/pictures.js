// The pack. Its drawings go into the document once, and each picture of a card refers to them.
import SYMBOLS from "./card-pictures.json";
import { h } from "./dom.js";

/** @type {Map<string, HTMLElement>} */
const cache = new Map();

/**
 * Adds SVG for `<use>` to refer to, unless that id is already here. It goes in the head, as the site replaces the body.
 * @param {string} id
 * @param {string} markup
 */
export function addSymbols(id, markup) {
  if (!document.getElementById(id)) document.head.insertAdjacentHTML("beforeend", `<svg id="${id}"><defs>${markup}</defs></svg>`);
}

/** @type {(...layers: string[]) => string} The layers are named by display/cards.py. */
const stack = (...layers) =>
  `<svg viewBox="0 0 120 168" aria-hidden="true">${layers.map((name) => `<use href="#whist-${name}"/>`).join("")}</svg>`;

/** @type {(id: string, name: string, attributes: object, markup: string) => HTMLElement} */
function copyOf(id, name, attributes, markup) {
  if (!cache.has(id)) {
    addSymbols("whist-pack", SYMBOLS);
    cache.set(id, Object.assign(h(name, attributes), { innerHTML: markup }));
  }
  return /** @type {HTMLElement} */ (cache.get(id).cloneNode(true));
}

/**
 * It holds the whole card and the small one. pictures.css shows whichever suits its width.
 * @param {{ id: string }} card
 * @param {string} [style]
 */
export function drawPicture({ id }, style) {
  const [rank, suit] = [id.slice(0, -1), id.at(-1)];
  const both = stack("blank", id, `rank-${rank}`, `suit-${suit}`) + stack("blank", `big-rank-${rank}`, `big-suit-${suit}`);
  const picture = copyOf(id, "span.picture", { "data-ink": suit }, both);
  if (style) picture.setAttribute("style", style);
  return picture;
}

export const drawBack = () => copyOf("back", "span.back", {}, stack("back"));
