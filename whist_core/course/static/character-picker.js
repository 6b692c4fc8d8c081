// The pupil's own character on the course page, and the dialog in which they choose it.
import { progress } from "./device.js";

/** Fills each element that has data-own-character with a copy of the dialog's drawing. */
export function drawOwnCharacter() {
  const id = progress.character();
  for (const choice of document.querySelectorAll("[data-chooses]")) {
    choice.setAttribute("aria-pressed", String(choice.dataset.chooses === id));
  }
  for (const holder of document.querySelectorAll(`[data-own-character]:not([data-own-character="${id}"])`)) {
    holder.dataset.ownCharacter = id;
    holder.replaceChildren(document.querySelector(`[data-chooses="${id}"] svg`).cloneNode(true));
  }
}

// On the document, since the site replaces the body.
document.addEventListener("click", ({ target }) => {
  const picker = document.querySelector(".course-picker");
  const choice = target.closest("[data-chooses]");
  if (choice) {
    progress.chooseCharacter(choice.dataset.chooses);
    drawOwnCharacter();
    picker.close();
  } else if (target.closest("#course-character")) {
    picker.showModal();
    picker.querySelector('[aria-pressed="true"]').focus();
  }
});
