// Says what has gone wrong with the connection.
import { ask } from "./connection.js";
import { cutOff } from "./cut-off.js";
import { progress } from "./device.js";

const onBinder = "binder" in document.getElementById("lesson-trouble").dataset;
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
  const answers = progress.isKept()
    ? "Your answers are safe."
    : "To keep your answers, first choose Progress and save a file.";
  return ["The connection was lost.", onBinder ? BINDER : answers];
}

// Reloading with no server would swap this page, and its way to save progress, for an error.
async function carryOn(say) {
  const status = await ask("voila/tree");
  // A hub that answers at all can start the server again. Binder cannot.
  if (onBinder ? status === 200 : status) return location.reload();
  say("Still no connection.", !onBinder && "Check the Wi-Fi, or ask your teacher. Then try again.");
}

let isBetweenLessons = false;

// A signed-in page hears when the teacher ends the lesson, and when the next one starts.
addEventListener("whist-lesson", ({ detail: { ended } }) => {
  // A reload would lose answers that this browser cannot keep.
  if (!progress.isKept()) return;
  isBetweenLessons = true;
  if (ended) return cutOff({ heading: "The lesson has ended.", advice: "Your work is kept." });
  // Each page takes a kernel, so a tab that is out of sight waits.
  if (document.hidden) document.addEventListener("visibilitychange", carryOnAtStart, { once: true });
  else carryOnAtStart();
});

async function carryOnAtStart() {
  if (await ask("voila/tree")) return location.reload();
  isBetweenLessons = false;
  showTrouble("lost");
}

export function showTrouble(state) {
  if (isBetweenLessons) return;
  if (state === "connected") return cutOff();
  const [heading, advice] = words(state);
  cutOff({ heading, advice, button: "Carry on", press: carryOn });
}
