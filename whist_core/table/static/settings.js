// This device's preferences, shared by every table on the page, and reading aloud.

const SETTINGS_KEY = "whist-settings";
const PACES = { slow: 1.8, normal: 1, fast: 0.4 };

const settings = (globalThis.whistSettings ??= (() => {
  const defaults = { colours: "two", pace: "normal" };
  try {
    return { ...defaults, ...JSON.parse(localStorage.getItem(SETTINGS_KEY)) };
  } catch {
    return defaults;
  }
})());

function changeSetting(name, value) {
  settings[name] = value;
  dispatchEvent(new Event("whist-settings"));
  try {
    localStorage.setItem(SETTINGS_KEY, JSON.stringify(settings));
  } catch {
    // With storage blocked, a setting lasts until the page is closed.
  }
}

function drawSettings() {
  const group = (label, name, options) =>
    h("div.field.choice", { role: "group", "aria-label": label },
      h("span.label", {}, label),
      h("div.options", {}, options.map((option) =>
        h("button.option", { type: "button", "data-local": "setting", "data-name": name, "data-value": option, "aria-pressed": String(settings[name] === option) }, option))));
  return h("div.row.settings", {}, group("Suit colours", "colours", ["two", "four"]), group("Speed", "pace", Object.keys(PACES)));
}

// A voice that is not the device's own would send the words to another site.
const ownVoice = () => globalThis.speechSynthesis?.getVoices().find((voice) => voice.localService && voice.lang.startsWith("en"));

function readAloud(text) {
  const courts = { J: "jack", Q: "queen", K: "king", A: "ace" };
  const words = text.replace(new RegExp(CARD_IN_TEXT, "g"), (card) => {
    const [rank, suit] = [card.slice(0, -1), SUIT_OF[card.at(-1)]];
    return rank ? `${courts[rank] ?? rank} of ${suit}` : suit;
  });
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice: ownVoice(), rate: 0.9 }));
}
