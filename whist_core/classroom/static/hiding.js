// Whether names are hidden. Hiding them in one window hides them in all of this browser's.
// Showing them does not spread, since another window may be the one on the projector.
const KEY = "whist-board-names-hidden";
let hidden = false;

function stored(storage) {
  try {
    return window[storage].getItem(KEY) === "true";
  } catch {
    return false;
  }
}

function store(storage) {
  try {
    window[storage].setItem(KEY, hidden);
  } catch {
    // The choice lasts until the page is reloaded.
  }
}

export const areHidden = () => hidden;

/** Runs `draw` now, whenever the choice changes in this window, and when Back brings the page back. */
export function followHiding(draw) {
  const button = document.getElementById("board-hide");
  const set = (choice) => {
    hidden = choice;
    store("sessionStorage");
    button.textContent = hidden ? "Show names" : "Hide names";
    draw();
  };
  const look = () => set(stored("localStorage") || stored("sessionStorage"));
  button.disabled = false;
  button.onclick = ({ detail: clicks }) => {
    // The second half of a double click would bring the names straight back.
    if (clicks > 1 && hidden) return;
    hidden = !hidden;
    store("localStorage");
    set(hidden);
  };
  addEventListener("storage", ({ key, newValue }) => key === KEY && newValue === "true" && look());
  addEventListener("pageshow", ({ persisted }) => persisted && look());
  look();
}
