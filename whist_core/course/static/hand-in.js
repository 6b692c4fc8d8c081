// Homework, where there is no class board: the pupil's answers in a file with their name on it.
import { currentChild, isSomeoneElse, offerName } from "./children.js";
import { progress } from "./device.js";
import { dialogInSteps } from "./dialog-steps.js";
import { saveAs } from "./saving.js";

const { dialog, say, show } = dialogInSteps("site-hand-in");
const [field, doubt] = dialog.querySelectorAll("input, .site-warning");
const typed = () => field.value.trim().replace(/\s+/g, " ");
let known;

function makeFile() {
  const { format, attempts } = progress.read();
  const file = `whist-homework-${typed().match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "mine"}.json`;
  show("start", "button");
  return `${saveAs(file, { format, name: typed(), attempts })} Send it to your teacher.`;
}

function handIn() {
  const { name } = currentChild();
  if (!Object.keys(progress.read().attempts).length) return "There is nothing to hand in yet. Do a lesson first.";
  if (!typed()) return "Type your name first.";
  if (isSomeoneElse(typed())) {
    doubt.textContent = name ? `These are ${name}'s answers. Are you ${name}?` : `${typed()}'s answers are kept apart from these. Did you do these?`;
    show("doubt");
    return "";
  }
  offerName(typed());
  return makeFile();
}

function followChild() {
  const { name } = currentChild();
  if (known === (known = `${progress.owner()} ${name}`)) return;
  field.value = name;
  say("");
}

field.form.onsubmit = (event) => {
  event.preventDefault();
  say(handIn());
};
document.getElementById("site-yours").onclick = () => {
  field.value = currentChild().name || typed();
  say(makeFile());
};
for (const type of ["whist-progress", "whist-children"]) addEventListener(type, followChild);
followChild();
