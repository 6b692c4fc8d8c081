// A reload or Back passes through opening.html, so the browser loses how far down the page was.
const TOP = `whist-board-top:${location.pathname}`;

/** @param {(storage: Storage) => void} use */
function withStorage(use) {
  try {
    use(sessionStorage);
  } catch {
    // The page opens at the top.
  }
}

export const forgetScroll = () => withStorage((storage) => storage.removeItem(TOP));

export function keepScroll() {
  addEventListener("pagehide", () => withStorage((storage) => storage.setItem(TOP, String(scrollY))));
  addEventListener("load", () => withStorage((storage) => TOP in storage && scrollTo(0, Number(storage.getItem(TOP)))));
}
