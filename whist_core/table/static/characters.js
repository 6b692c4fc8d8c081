// The characters' faces, stacked from the layers that display/characters.py writes.
import PICTURES from "./character-pictures.json";
import { progress } from "./device.js";
import { h } from "./dom.js";
import { addSymbols } from "./pictures.js";
/** @import { Seat } from "scene" */

const SVG = "http://www.w3.org/2000/svg";
const FACE_TRANSFORMS = new Map(Object.entries(PICTURES.faceTransforms));
/** @type {Map<string, SVGElement>} */
const cache = new Map();

/** @type {(tag: string, attributes: Record<string, string>) => SVGElement} */
function svgElement(tag, attributes) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) if (value) element.setAttribute(name, value);
  return element;
}

/** @type {(id: string, mood: string) => SVGElement} */
function stacked(id, mood) {
  const picture = svgElement("svg", { viewBox: "0 0 64 64" });
  picture.append(
    svgElement("use", { href: `#whist-heads-${id}` }),
    svgElement("use", { href: `#whist-faces-${mood}`, transform: FACE_TRANSFORMS.get(id) }));
  if (PICTURES.withProps.includes(mood)) picture.append(svgElement("use", { href: `#whist-props-${mood}` }));
  return picture;
}

/**
 * A face, 1em square. "you" is the character that the pupil has chosen.
 * @param {string} id
 * @param {Seat["mood"]} mood
 */
export function drawCharacter(id, mood = "calm") {
  addSymbols("whist-characters", PICTURES.symbols);
  const character = id === "you" ? progress.character() : id;
  const key = `${character} ${mood}`;
  if (!cache.has(key)) cache.set(key, stacked(character, mood));
  return h("span.avatar", { "aria-hidden": "true", "data-character": character, "data-mood": mood }, cache.get(key).cloneNode(true));
}
