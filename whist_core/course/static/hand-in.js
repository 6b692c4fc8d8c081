// Homework, where there is no class board: the pupil's answers in a file with their name on it.
import { saveAs } from "./saving.js";

const dialog = document.getElementById("site-hand-in");

if (dialog) {
  const [field, said] = dialog.querySelectorAll("input, .site-said");
  let owner = whistProgress.owner();

  function handIn() {
    const name = field.value.trim().replace(/\s+/g, " ");
    const { format, attempts } = whistProgress.read();
    if (!Object.keys(attempts).length) return "There is nothing to hand in yet. Do a lesson first.";
    if (!name) return "Type your name first.";
    const file = `whist-homework-${name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "mine"}.json`;
    return `${saveAs(file, { format, name, attempts, game: null })} Send it to your teacher.`;
  }

  field.form.onsubmit = (event) => {
    event.preventDefault();
    said.textContent = handIn();
  };
  dialog.addEventListener("close", () => (said.textContent = ""));
  addEventListener("whist-progress", () => {
    if (owner !== (owner = whistProgress.owner())) field.value = said.textContent = "";
  });
}
