// Whether names are hidden. Hiding them in one window hides them in all of this browser's.
// Showing them does not spread, since another window may be the one on the projector.
import { storedValue } from "../device.js";

const KEY = "whist-board-names-hidden";
const inBrowser = storedValue(KEY, Boolean, false);
const inWindow = storedValue(KEY, Boolean, false, "sessionStorage");
let hidden = false;

export const areHidden = () => hidden;

/** Runs `draw` now, whenever the choice changes in this window, and when Back brings the page back. */
export function followHiding(draw) {
  const button = document.getElementById("board-hide");
  const set = (choice) => {
    hidden = choice;
    inWindow.write(hidden);
    button.textContent = hidden ? "Show names" : "Hide names";
    draw();
  };
  const look = () => set(inBrowser.read() || inWindow.read());
  button.disabled = false;
  button.onclick = ({ detail: clicks }) => {
    // The second half of a double click would bring the names straight back.
    if (clicks > 1 && hidden) return;
    inBrowser.write(!hidden);
    set(!hidden);
  };
  addEventListener("storage", ({ key, newValue }) => key === KEY && newValue === "true" && look());
  addEventListener("pageshow", ({ persisted }) => persisted && look());
  look();
}
