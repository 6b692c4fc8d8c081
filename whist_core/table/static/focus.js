// Keeps the keyboard's focus on something that can be seen and used.

export const LIVE = ':not([aria-disabled="true"])';

/** The browser takes the focus from anything else, and gives it to the body. */
const isShown = (control) => control.getClientRects().length > 0 && getComputedStyle(control).visibility === "visible";

function isInSight(control) {
  const { top, bottom, width } = control.getBoundingClientRect();
  const room = control.closest("[data-whist-step]")?.getBoundingClientRect();
  return width > 0 && top >= Math.max(0, room?.top ?? 0) && bottom <= Math.min(innerHeight, room?.bottom ?? innerHeight);
}

/** What to do next: a card or an answer, or else the main button. While others play, the words. */
export function nextControl(root, waiting) {
  const first = (selector) => [...root.querySelectorAll(selector + LIVE)].find(isInSight);
  const main = first("button.whist-card") ?? first('.whist-answers [data-key^="answer-"]') ?? first('[data-style="primary"]');
  return main ?? (waiting ? root.querySelector(".whist-status") : first(":is(.whist-button, .whist-option, input, select)")) ?? root;
}

/** Call before a redraw, and call the result after it, saying whether others are now playing. */
export function watchFocus(root) {
  const focused = document.activeElement;
  const cards = () => [...root.querySelectorAll("button.whist-card")];
  const place = cards().indexOf(focused);
  if (!root.contains(focused)) return () => {};

  return (waiting) => {
    // A stepping button keeps the focus at its end, and any control that shows keeps it while others play.
    const spent = !waiting && focused.matches(`button:not(${LIVE}, [data-repeats])`);
    if (isShown(focused) && focused.matches(":not(.whist, .whist-status)") && !spent) {
      // An element that is moved among its siblings loses the focus.
      if (document.activeElement !== focused) focused.focus({ preventScroll: true });
      return;
    }
    const neighbour = cards()[Math.min(place, cards().length - 1)];
    const usable = neighbour && (waiting || neighbour.matches(LIVE));
    (usable ? neighbour : nextControl(root, waiting)).focus({ preventScroll: true });
  };
}
