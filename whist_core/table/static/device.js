// What every page needs, with or without a table, in one request. Most of these keep state, so a page
// must have one copy of each: other modules import them from here, never from their own files.
import "./taps.js";

export { download, ignoreTaps, make, setText } from "./elements.js";
export * as icons from "./icons.js";
export * as nameStore from "./name-store.js";
export * as preferences from "./preferences.js";
export * as progress from "./progress.js";
export * as sounds from "./sounds.js";
export { storedText, storedValue } from "./stored-value.js";
export * as voice from "./voice.js";
export { counted, listed, starsInWords, SUIT_OF } from "./wording.js";
