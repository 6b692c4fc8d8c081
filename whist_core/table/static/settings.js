// The table's tools, and its panel of settings.
import { icons, preferences, sounds, voice } from "./device.js";
import { h } from "./dom.js";

export const PACES = { slow: 1.8, normal: 1, fast: 0.4 };

const drawIcon = (name) => Object.assign(h("span"), { innerHTML: icons[name] });

export function drawSettings() {
  const group = (label, name, options) =>
    h("div.field.choice", { role: "group", "aria-label": label },
      h("span.label", {}, label),
      h("div.options", {}, Object.entries(options).map(([value, text]) =>
        h("button.option", { type: "button", "data-local": "setting", "data-name": name, "data-value": value, "aria-pressed": String(preferences.read()[name] === value) }, text))));
  return h("div.row.settings", {},
    group("Suit colours", "colours", { two: "Two", four: "Four" }),
    group("Speed", "pace", { slow: "Slow", normal: "Normal", fast: "Fast" }),
    voice.own() && group("Read aloud", "reading", { asked: "When I ask", always: "Every step" }));
}

/** A lesson's page has a mute and a full screen of its own, and hides these two. */
export function drawTools(scene, { full, settingsOpen }) {
  const tool = (local, label, icon, more) =>
    h("button.tool", { type: "button", "data-local": local, "aria-label": label, title: label, ...more }, drawIcon(icon));
  return [
    scene.felt && tool("fullScreen", full ? "Leave full screen" : "Full screen", "corners"),
    scene.felt && tool("mute", "Sound", sounds.isOn() ? "loud" : "quiet", { "aria-pressed": String(sounds.isOn()) }),
    voice.own() && tool("readAloud", "Read aloud", "speech"),
    scene.felt && tool("settings", "Table settings", "sliders", { "aria-expanded": String(settingsOpen) }),
  ];
}
