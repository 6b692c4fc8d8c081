// This device's preferences.

const KEY = "whist-settings";
// They stay apart for red-, green- and blue-blind eyes, which a plain red and green do not.
const FOUR_INKS = { hearts: "#d01800", diamonds: "#2408aa", clubs: "#007a5e" };
const page = document.documentElement;
// A page that is served to a whole class says that it is quiet.
const defaults = { colours: "two", pace: "normal", reading: "asked", sound: "quiet" in page.dataset ? "off" : "on" };
let chosen = {};
export const read = () => ({ ...defaults, ...chosen });

function apply() {
  for (const [suit, ink] of Object.entries(FOUR_INKS)) {
    page.style.setProperty(`--whist-${suit}`, read().colours === "four" ? ink : "");
  }
  dispatchEvent(new Event("whist-settings"));
}

function load() {
  try {
    chosen = { ...JSON.parse(localStorage.getItem(KEY)) };
  } catch {
    // With storage blocked, a choice lasts until the page is closed.
  }
  apply();
}

addEventListener("storage", ({ key }) => key === KEY && load());
load();

export function change(name, value) {
  chosen[name] = value;
  apply();
  try {
    localStorage.setItem(KEY, JSON.stringify(chosen));
  } catch {
    // As above.
  }
}
