// A lesson's page: the loading screen, and the mute.
import "./slideshow.js";
import { begin } from "./steps.js";

const DRAWING_MS = 20_000;
const lesson = document.querySelector(".lesson");
const sound = document.getElementById("lesson-sound");

export function reveal() {
  if (!document.body.classList.contains("lesson-loading")) return;
  document.body.classList.remove("lesson-loading");
  begin();
}

export async function revealOnceDrawn(drawing) {
  // One broken table should not hide the rest.
  setTimeout(reveal, DRAWING_MS);
  await drawing;
  const waiting = new MutationObserver(check);
  function check() {
    if (lesson.querySelector(".whist:not([data-ready]), .lesson-widget > :empty")) return;
    waiting.disconnect();
    reveal();
  }
  waiting.observe(lesson, { subtree: true, childList: true, attributeFilter: ["data-ready"] });
  check();
}

function drawSound() {
  sound.innerHTML = whistIcons[whistSounds.isOn() ? "loud" : "quiet"];
  sound.setAttribute("aria-pressed", whistSounds.isOn());
}

sound.onclick = () => whistSounds.toggle();
addEventListener("whist-settings", drawSound);
drawSound();
