// Reading aloud.
import * as preferences from "./preferences.js";
import { SUIT_OF } from "./wording.js";

const COURTS = { J: "jack", Q: "queen", K: "king", A: "ace" };

// A voice that is not the device's own would send the words to another site.
export const own = () => globalThis.speechSynthesis?.getVoices().find((voice) => voice.localService && voice.lang.startsWith("en"));
export const stop = () => globalThis.speechSynthesis?.cancel();

const spelt = (text) =>
  text
    .replaceAll("\uFE0E", "")
    .replace(/\b(10|[2-9JQKA])([♠♥♦♣])/g, (_, rank, sign) => `${COURTS[rank] ?? rank} of ${SUIT_OF[sign]}`)
    .replace(/(?:(spades|hearts|diamonds|clubs) )?([♠♥♦♣])(?: (?:spades|hearts|diamonds|clubs))?/g, (_, name, sign) => name ?? SUIT_OF[sign])
    .replace("J Q K A", Object.values(COURTS).join(" "));

/** Each line is spoken by itself, with a pause after it. */
export function say(text) {
  stop();
  for (const line of own() ? spelt(text).split("\n").filter((line) => line.trim()) : []) {
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(line), { voice: own(), rate: 0.9 }));
  }
}

addEventListener("pagehide", stop);

export const isUnasked = () => preferences.read().reading === "always";

/** Reads the words and tables in sight in the step that an element is in, or else that table. */
export function read(element) {
  const parts = element.closest("[data-whist-step]")?.querySelectorAll("[data-whist-words], .whist") ?? [element];
  const inSight = [...parts].filter((part) => part.getClientRects().length);
  say(inSight.map((part) => part.inWords?.() ?? part.innerText).join("\n"));
}
