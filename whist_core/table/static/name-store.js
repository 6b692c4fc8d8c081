// The names of the people round one device. They are no part of a progress record, so no file or class gets them.
import { BASE, chosenChild, placeOf } from "./progress.js";
import { storedValue } from "./stored-value.js";

const KEY = `whist-names:${BASE}`;
const FORMAT = 1;
const NOBODY = { format: FORMAT, names: [], playing: {} };
/** In characters. */
export const LONGEST = 16;

const isList = (names) => Array.isArray(names) && names.every((name) => typeof name === "string");
const stored = storedValue(KEY, ({ format, names, playing }) => format === FORMAT && [names, ...Object.values(playing)].every(isList), NOBODY);
const announce = (inOtherTab) => dispatchEvent(new CustomEvent("whist-names", { detail: { inOtherTab } }));

/** Drops what cannot be seen or would turn a sentence round. Joiners stay, since emoji and some scripts need them. */
function cleaned(typed) {
  const visible = typed.replace(/\s/g, " ").replace(/(?![\u200C\u200D])[\p{Cc}\p{Cf}\p{Co}\p{Cs}]/gu, "");
  return [...visible.normalize().replace(/ +/g, " ").trim()].slice(0, LONGEST).join("").trim();
}

function write(changes) {
  stored.write({ ...stored.read(), ...changes });
  announce(false);
}

/** @type {() => string[]} The names last typed at any table, with "" for a box that was left empty. */
export const latest = () => stored.read().names;

/** Each child who shares the device has their own game on a shelf. */
const gameOn = (shelf) => placeOf(shelf, chosenChild());

/** @type {(shelf: string) => string[]} The names that the game on this shelf began with. */
export const playing = (shelf) => (Object.hasOwn(stored.read().playing, gameOn(shelf)) ? stored.read().playing[gameOn(shelf)] : []);

/** @param {string[]} typed */
export const change = (typed) => write({ names: typed.map(cleaned) });

/**
 * Gives these names to a game, which keeps them whatever is later typed at another table.
 * @param {string} shelf
 * @param {string[]} names
 */
export const begin = (shelf, names) => write({ names, playing: { ...stored.read().playing, [gameOn(shelf)]: names } });

export const forget = () => write(NOBODY);

addEventListener("storage", ({ key }) => (key === KEY || key === null) && announce(true));
addEventListener("whist-progress", ({ detail }) => detail.cause === "clear" && stored.read() !== NOBODY && forget());
