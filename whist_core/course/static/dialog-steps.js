// A dialog that shows one step at a time. Each of its parts names, in `data-step`, the steps that it is in.

/** @type {(parent: Element, step: string) => void} */
export function showStep(parent, step) {
  for (const part of parent.querySelectorAll("[data-step]")) part.hidden = !part.dataset.step.split(" ").includes(step);
}

/**
 * Once closed, it goes back to the step called "start", and forgets what it `said`.
 * @param {string} id
 */
export function dialogInSteps(id) {
  const dialog = document.getElementById(id);
  /** @param {string} words */
  const say = (words) => (dialog.querySelector(".site-said").textContent = words);

  /** The focus goes to the control that `focus` selects, or else to the step's first. */
  function show(step, focus = "[aria-current]") {
    showStep(dialog, step);
    const shown = dialog.querySelector(`[data-step=${step}]`);
    (shown.querySelector(focus) ?? shown.querySelector("input, button")).focus();
  }

  dialog.addEventListener("close", () => {
    showStep(dialog, "start");
    say("");
  });
  return { dialog, say, show };
}
