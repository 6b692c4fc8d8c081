// The end of a lesson: its stars, and the offer of the ones that were missed or left.
import { icons, setText, sounds, starsInWords, voice } from "./device.js";

const part = (name) => document.getElementById(`lesson-${name}`);
const PRAISE = [null, "You finished!", "Good work!", "Well done!"];

export function drawStars({ total, done, unfinished, missed, stars }) {
  part("stars").hidden = !total;
  part("stars").toggleAttribute("data-cheered", stars > 0);
  part("stars").setAttribute("aria-label", starsInWords(stars));
  [...part("stars").children].forEach((star, i) => star.toggleAttribute("data-won", i < stars));
  const won = `${PRAISE[stars]} You have ${stars === 1 ? "one star" : `${["two", "three"][stars - 2]} stars`}.`;
  const soFar = total === 1 ? "No stars yet." : `You have done ${done} of ${total}.`;
  setText(part("done"), stars ? won : total ? soFar : "");

  const hasOwnWays = part("again").closest("[data-own-ways]");
  const left = hasOwnWays ? 0 : unfinished.length || missed.length;
  const retry = left === 1 ? "Try the missed one again" : "Try the missed ones again";
  setText(part("again"), unfinished.length ? (done ? "Do the rest" : "Have a go") : retry);
  part("again").hidden = !left;
  const againFirst = left > 0 && stars < 3;
  part("again").classList.toggle("site-gold", againFirst);
  part("after").classList.toggle("site-gold", !againFirst);
}

export const cheer = ({ stars }) => stars && sounds.play("stars");

export function offerVoice(signal) {
  const offer = () => (part("read").hidden = !voice.own());
  part("read").innerHTML = icons.speech;
  part("read").onclick = () => voice.read(part("read"));
  globalThis.speechSynthesis?.addEventListener?.("voiceschanged", offer, { signal });
  offer();
}
