// Homework, where there is no class board: the pupil's answers in a file with their name on it.
import { currentChild, isSomeoneElse, nameChild } from "./children.js";
import { progress } from "./device.js";
import { saveAs } from "./saving.js";

const dialog = document.getElementById("site-hand-in");

if (dialog) {
  const [field, doubt, said] = dialog.querySelectorAll("input, #site-not-yours, .site-said");
  const typed = () => field.value.trim().replace(/\s+/g, " ");
  let known;

  function showDoubt(isShown) {
    doubt.hidden = !isShown;
    field.form.hidden = isShown;
  }

  function makeFile() {
    const { format, attempts } = progress.read();
    const file = `whist-homework-${typed().match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "mine"}.json`;
    showDoubt(false);
    field.form.querySelector("button").focus();
    return `${saveAs(file, { format, name: typed(), attempts })} Send it to your teacher.`;
  }

  function handIn() {
    const { name } = currentChild();
    if (!Object.keys(progress.read().attempts).length) return "There is nothing to hand in yet. Do a lesson first.";
    if (!typed()) return "Type your name first.";
    if (isSomeoneElse(typed())) {
      doubt.querySelector("p").textContent = name ? `These are ${name}'s answers. Are you ${name}?` : `${typed()}'s answers are kept apart from these. Did you do these?`;
      showDoubt(true);
      doubt.querySelector("button").focus();
      return "";
    }
    try {
      if (!name) nameChild(typed());
    } catch {
      // A browser that stores nothing can still make the file.
    }
    return makeFile();
  }

  function followChild() {
    const { name } = currentChild();
    if (known === (known = `${progress.owner()} ${name}`)) return;
    field.value = name;
    said.textContent = "";
  }

  field.form.onsubmit = (event) => {
    event.preventDefault();
    said.textContent = handIn();
  };
  document.getElementById("site-yours").onclick = () => {
    field.value = currentChild().name || typed();
    said.textContent = makeFile();
  };
  dialog.addEventListener("close", () => {
    said.textContent = "";
    showDoubt(false);
  });
  for (const type of ["whist-progress", "whist-children"]) addEventListener(type, followChild);
  followChild();
}
