// A page full of pupils' names. It is wiped while names are hidden, and can print one of its parts.
import { areHidden, followHiding } from "./hiding.js";

export const page = document.getElementById("board-named");
export const part = (name) => page.querySelector(`#board-${name}`);
const instead = document.getElementById("board-unnamed");

// The browser may keep the page as it is left, and show it again on Back. By then the board may
// have been locked, so the server is asked again.
addEventListener("pagehide", () => page.remove());

followHiding(() => {
  instead.hidden = !areHidden();
  if (areHidden()) page.remove();
  else if (page.isConnected) page.hidden = false;
  else location.reload();
});

function printOnly(selector) {
  for (const sheet of page.querySelectorAll("[data-sheet]")) sheet.toggleAttribute("data-unprinted", !sheet.matches(selector));
}

page.addEventListener("click", ({ target }) => {
  if (!target.dataset.prints) return;
  printOnly(target.dataset.prints);
  print();
});
addEventListener("afterprint", () => printOnly("*"));
