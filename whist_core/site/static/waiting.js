// How much of Python has come: a thin bar, with words while the pupil is waiting for it.
import { make } from "./device.js";
import { python } from "./python.js";

const box = make("div", { id: "site-download" });
box.innerHTML = '<progress max="100" aria-label="Getting the cards ready"></progress><p aria-live="polite"></p>';
const [bar, words] = box.children;

function draw() {
  box.hidden = python.ready || Boolean(python.failure);
  bar.value = python.percent;
}

export function showWaiting(waiting) {
  if (!box.isConnected) document.querySelector(".site-top").append(box);
  box.toggleAttribute("data-waiting", Boolean(waiting));
  words.textContent = waiting ? "Getting the cards ready…" : "";
  draw();
}

python.addEventListener("change", draw);
