// Homework, where there is no class board: the pupil's answers and code in a file with their name on it.
import { changedCode, hasTypedCode } from "./changed-code.js";
import { currentChild, isSomeoneElse, offerName } from "./children.js";
import { listed, progress } from "./device.js";
import { dialogInSteps } from "./dialog-steps.js";
import { saveAs } from "./saving.js";

const { dialog, say, show } = dialogInSteps("site-hand-in");
const [field, doubt] = dialog.querySelectorAll("input, .site-warning");
const typed = () => field.value.trim().replace(/\s+/g, " ");
const NOTHING = "There is nothing to hand in yet. Do a lesson first.";
let known;

async function makeFile() {
  // All is read before the wait, in which the device could pass to another child.
  const [{ format, attempts, kept = {} }, name] = [progress.read(), typed()];
  const file = `whist-homework-${name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "mine"}.json`;
  show("start", "button");
  const code = await changedCode(kept).catch(() => null);
  if (!code) return "Your code could not be put in the file. Check the Wi-Fi, reload this page, then try again.";
  if (!code.length && !Object.keys(attempts).length) return NOTHING;
  const saved = saveAs(file, { format, name, made: Date.now(), attempts, code });
  const lessons = listed(code.map(({ title }) => `“${title}”`));
  return [saved, lessons && `It has your code from ${lessons}.`, "Send it to your teacher."].filter(Boolean).join(" ");
}

async function handIn() {
  const { name } = currentChild();
  const { attempts, kept = {} } = progress.read();
  if (!Object.keys(attempts).length && !hasTypedCode(kept)) return NOTHING;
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

field.form.onsubmit = async (event) => {
  event.preventDefault();
  say(await handIn());
};
document.getElementById("site-yours").onclick = async () => {
  field.value = currentChild().name || typed();
  say(await makeFile());
};
for (const type of ["whist-progress", "whist-children"]) addEventListener(type, followChild);
followChild();
