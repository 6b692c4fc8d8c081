// This device's preferences.
import { storedValue } from "./stored-value.js";

const KEY = "whist-settings";
// They stay apart for red-, green- and blue-blind eyes, which a plain red and green do not.
const FOUR_INKS = { hearts: "#d01800", diamonds: "#2408aa", clubs: "#007a5e" };
const page = document.documentElement;
// A page that is served to a whole class says that it is quiet.
const defaults = { colours: "two", pace: "normal", reading: "asked", sound: "quiet" in page.dataset ? "off" : "on" };
const chosen = storedValue(KEY, Boolean, {});
export const read = () => ({ ...defaults, ...chosen.read() });

function apply() {
  for (const [suit, ink] of Object.entries(FOUR_INKS)) {
    page.style.setProperty(`--whist-${suit}`, read().colours === "four" ? ink : "");
  }
  dispatchEvent(new Event("whist-settings"));
}

/**
 * @param {string} name
 * @param {string} value
 */
export function change(name, value) {
  chosen.write({ ...chosen.read(), [name]: value });
  apply();
}

addEventListener("storage", ({ key }) => key === KEY && apply());
apply();
