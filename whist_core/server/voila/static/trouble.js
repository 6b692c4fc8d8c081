// The alert that says what has gone wrong with the connection, and its one button.
import { ask } from "./connection.js";

const place = document.getElementById("lesson-trouble");
const onBinder = "binder" in place.dataset;
const BINDER =
  "Binder stops its server when it is left idle for about ten minutes. If the button does not " +
  "work, choose Progress and save a file. Then open your Binder link again and load the file.";

function words(state) {
  if (state === "blocked") {
    return [
      "The cards cannot reach this page.",
      "Tell your teacher that this network or browser is blocking websockets.",
    ];
  }
  const answers = whistProgress.isKept()
    ? "Your answers are safe."
    : "To keep your answers, first choose Progress and save a file.";
  return ["The connection was lost.", onBinder ? BINDER : answers];
}

// Reloading with no server would swap this page, and its way to save progress, for an error.
async function carryOn(heading, advice) {
  const status = await ask("voila/tree");
  // A hub that answers at all can start the server again. Binder cannot.
  if (onBinder ? status === 200 : status) return location.reload();
  heading.textContent = "Still no connection.";
  if (!onBinder) advice.textContent = "Check the Wi-Fi, or ask your teacher. Then try again.";
}

export function showTrouble(state) {
  const cutOff = state !== "connected";
  document.body.classList.toggle("lesson-cut-off", cutOff);
  for (const table of document.querySelectorAll(".lesson-widget")) table.inert = cutOff;
  if (!cutOff) return place.replaceChildren();

  place.innerHTML = `<div role="alert"><p><strong></strong> <span></span></p>
    <button type="button" class="site-button site-gold">Carry on</button></div>`;
  const [heading, advice, button] = place.querySelectorAll("strong, span, button");
  [heading.textContent, advice.textContent] = words(state);
  button.onclick = () => carryOn(heading, advice);
}
