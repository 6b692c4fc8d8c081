// Puts the players' names into a scene, where Python has written one private-use character for each.
import { nameStore } from "./device.js";
import { uninked } from "./dom.js";
/** @import { Names, Presented } from "scene" */

/** As `TABLE_ANIMALS` in rules/names.py. */
export const ANIMALS = ["Fox", "Owl", "Hare", "Badger", "Otter", "Wren", "Frog"];
const FIRST_STAND_IN = 0xe000;
const STAND_INS = /[\uE000-\uE006]/g;
// Only what is shown or spoken gets names, and nothing that the page sends back or puts in an address.
const WORDS = new Set(["alt", "caption", "detail", "head", "hint", "info", "label", "name", "next_star", "note", "prompt", "rows", "spoken", "text", "title", "turn"]);
const LABELS_BY_ID = new Set(["badges", "options"]);

/** @type {(names: string[], place: number) => string} */
const nameAt = (names, place) => names[place] || ANIMALS[place];

const findIn = (blocks) => blocks.find(({ type }) => type === "Names") ?? blocks.map((block) => block.blocks && findIn(block.blocks)).find(Boolean);

/** @type {(scene: Presented) => Names | undefined} */
export const namesBlockOf = ({ above, answers, below }) => findIn([...above, ...answers, ...below]);

/** @type {(count: number) => string[]} What is in each box of a `Names` block. */
export const inBoxes = (count) => Array.from({ length: count }, (_, place) => nameStore.latest()[place] ?? "");

/**
 * The first place whose name is also a robot's or an earlier player's, with the reason to give. An empty box counts as its animal.
 * @param {string[]} names
 * @param {readonly string[]} robots
 */
export function firstRepeat(names, robots) {
  const folded = [...robots, ...names.map((_, place) => nameAt(names, place))].map((name) => name.toLowerCase());
  const later = folded.findIndex((name, at) => folded.indexOf(name) < at);
  if (later < 0) return null;
  const [place, robot] = [later - robots.length, robots[folded.indexOf(folded[later])]];
  return { place, reason: robot ? `A robot is called ${robot}. Choose another name.` : `Two players are called ${nameAt(names, place)}. Change one.` };
}

/** @type {(scene: Presented) => Presented} */
export function withNames(scene) {
  const names = namesBlockOf(scene) ? nameStore.latest() : nameStore.playing(scene.shelf);
  const swapped = (part, field) => {
    if (typeof part === "string") return WORDS.has(field) ? part.replace(STAND_INS, (standIn) => uninked(nameAt(names, standIn.charCodeAt(0) - FIRST_STAND_IN))) : part;
    if (typeof part !== "object" || !part) return part;
    if (LABELS_BY_ID.has(field)) return part.map(([id, label]) => [id, swapped(label, "label")]);
    if (Array.isArray(part)) return part.map((item) => swapped(item, field));
    return Object.fromEntries(Object.entries(part).map(([name, value]) => [name, swapped(value, name)]));
  };
  return JSON.stringify(scene).search(STAND_INS) < 0 ? scene : swapped(scene);
}
