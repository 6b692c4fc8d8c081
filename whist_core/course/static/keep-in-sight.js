// Some steps scroll: those with code, a chart or a list. When a tap there brings a new question or reply,
// the step scrolls to show as much of the table as it can, from its top.

const wordsOf = (table) => [...table.querySelectorAll(".whist-prompt, .whist-status")].map((part) => part.textContent).join();

/** It stays put if the control that was tapped would go off the foot, as in a long form. */
function scrollToTable(table, control) {
  const step = table.closest(".lesson-steps .lesson-current");
  if (!step || table.dataset.fit) return;
  const [room, box] = [step, table].map((part) => part.getBoundingClientRect());
  const by = Math.min(box.top - room.top, Math.max(0, box.bottom - room.bottom));
  if (!control.isConnected || control.getBoundingClientRect().bottom - by <= room.bottom) step.scrollTop += by;
}

/** Follows the table that was last tapped, until the pupil does something else, such as scroll. */
export function keepTablesInSight(lesson, signal) {
  const options = { capture: true, passive: true, signal };
  let tap = null;

  for (const type of ["pointerdown", "keydown", "wheel"]) addEventListener(type, () => (tap = null), options);

  lesson.addEventListener("click", ({ target }) => {
    const table = target.closest(".whist");
    tap = table && { table, control: target.closest("button") ?? target, words: wordsOf(table) };
  }, options);

  // A chart has no height until it has loaded.
  for (const type of ["whist-drawn", "load"]) {
    lesson.addEventListener(type, ({ target }) => {
      if (tap?.table.contains(target) && wordsOf(tap.table) !== tap.words) scrollToTable(tap.table, tap.control);
    }, options);
  }
}
