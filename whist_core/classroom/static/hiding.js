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

export function chooseHidden(choice) {
  hidden = choice;
  store("sessionStorage");
  store("localStorage");
}

/** Runs `draw` now, when another window hides the names, and when Back brings the page back. */
export function followHiding(draw) {
  const look = () => {
    hidden = stored("localStorage") || stored("sessionStorage");
    store("sessionStorage");
    draw();
  };
  addEventListener("storage", ({ key, newValue }) => key === KEY && newValue === "true" && look());
  addEventListener("pageshow", ({ persisted }) => persisted && look());
  look();
}
