// The dialog in which children who share a device say who is playing, and their name in the top bar.
import { addChild, childNamed, children, currentChild, hasWork, MOST_CHILDREN, nameChild } from "./children.js";
import { progress, storedValue } from "./device.js";
import { dialogInSteps } from "./dialog-steps.js";

const lastActive = storedValue(`whist-active:${document.documentElement.dataset.base}`, Number.isFinite, 0);
const MAY_BE_SOMEONE_ELSE_MS = 20 * 60_000;
const LOOK_MS = 5_000;

const { dialog, say, show } = dialogInSteps("site-who");
const part = (name) => document.getElementById(`site-who-${name}`);
const typed = () => part("name").value.trim().replace(/\s+/g, " ");
const closeDialogs = () => document.querySelectorAll("#site-who, #site-progress, #site-hand-in").forEach((one) => one.close());
let isRenaming = false;

/** @param {"start" | "name" | "whose"} step */
function open(step) {
  if (!dialog.open) dialog.showModal();
  show(step);
  say("");
}

/** Makes the change and closes the dialog, or says why it could not. */
function finish(change) {
  try {
    change();
    closeDialogs();
  } catch {
    say("This browser cannot remember who is playing. Nothing has changed.");
  }
}

/** @param {import("./children.js").Child} child */
function buttonFor({ id, name }) {
  const done = Object.values(progress.read(id).attempts).filter((tries) => tries.some(({ right }) => right)).length;
  const button = document.importNode(part("child").content, true).querySelector("button");
  button.querySelector("bdi").textContent = name || "No name yet";
  button.querySelector("small").textContent = `${done} done`;
  if (id === progress.chosenChild()) button.setAttribute("aria-current", "true");
  button.onclick = () => finish(() => progress.chooseChild(id));
  return button;
}

function askName(renaming) {
  isRenaming = renaming;
  part("name").value = renaming ? currentChild().name : "";
  part("back").hidden = !children().some(({ name }) => name);
  open("name");
}

function ask() {
  const [all, current] = [children(), currentChild()];
  if (all.every(({ id, name }) => !name && id === current.id)) return askName(false);
  part("list").replaceChildren(...all.map(buttonFor));
  part("new").hidden = all.length >= MOST_CHILDREN;
  part("rename").hidden = !all.some(({ id }) => id === current.id);
  part("rename").textContent = current.name ? `Change ${current.name}'s name` : "Add my name";
  open("start");
}

function takeName(event) {
  event.preventDefault();
  const [name, current] = [typed(), currentChild()];
  const namesake = childNamed(name);
  if (!name) return say("Type your name first.");
  if (namesake && !(isRenaming && namesake.id === current.id)) {
    return say(`${namesake.name} is here already. If that is you, go back and choose your name. If not, add a letter, like ${name} B.`);
  }
  if (isRenaming || !(current.name || hasWork(current))) return finish(() => nameChild(name));
  if (current.name || children().length > 1) return finish(() => addChild(name));
  part("typed").textContent = name;
  open("whose");
}

function drawName() {
  const label = document.getElementById("site-child");
  if (label) label.textContent = children().length > 1 ? currentChild().name : "";
}

/** After a long quiet, another child may have sat down. */
function checkWhoIsHere() {
  if (document.hidden || dialog.open || children().length < 2) return;
  if (Math.abs(Date.now() - lastActive.read()) > MAY_BE_SOMEONE_ELSE_MS) ask();
}

function noteActivity() {
  if (!dialog.open && children().length > 1) lastActive.write(Date.now());
}

document.addEventListener("click", ({ target }) => target.closest("[data-asks-who], #site-not-yours") && ask());
part("name").form.onsubmit = takeName;
part("new").onclick = () => askName(false);
part("rename").onclick = () => askName(true);
part("back").onclick = ask;
part("mine").onclick = () => finish(() => nameChild(typed()));
part("other").onclick = () => finish(() => addChild(typed()));

let child = progress.chosenChild();
addEventListener("whist-progress", () => {
  if (child === (child = progress.chosenChild())) return;
  // What these were asking was about the last child's record.
  closeDialogs();
  noteActivity();
  drawName();
});
addEventListener("whist-children", drawName);
dialog.addEventListener("close", noteActivity);
for (const type of ["click", "keyup"]) addEventListener(type, noteActivity);
document.addEventListener("visibilitychange", checkWhoIsHere);
setInterval(checkWhoIsHere, LOOK_MS);
drawName();
checkWhoIsHere();
