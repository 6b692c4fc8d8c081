// Full screen, in which a lesson is the teacher's slideshow.

// A clicker sends one pair or another of these.
const WAYS = { ArrowRight: 1, PageDown: 1, ArrowDown: 1, ArrowLeft: -1, PageUp: -1, ArrowUp: -1 };
const isOn = () => document.body.classList.contains("lesson-show");

export function offerSlideshow({ chooseView, currentStep, turn }, signal) {
  const button = document.getElementById("lesson-show");

  function set(on) {
    if (on === isOn()) return;
    document.body.classList.toggle("lesson-show", on);
    button.textContent = on ? "Leave full screen" : "Full screen";
    chooseView(on);
    // Where the browser has no full screen, the lesson still fills the window.
    if (on) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  }

  /** Whether a long step had further to go that way. */
  function scrolled(way) {
    const step = currentStep();
    const before = step.scrollTop;
    step.scrollTop += way * 0.8 * step.clientHeight;
    return Math.abs(step.scrollTop - before) > 1;
  }

  /** A worked trick or deal is stepped through card by card before the step is turned. */
  function onKey(event) {
    const taken = event.target.closest("dialog, input, select, textarea") || event.altKey || event.ctrlKey || event.metaKey;
    if (!isOn() || taken) return;
    if (event.key === "Escape") return currentStep().querySelector(".whist-settings") || set(false);
    const way = WAYS[event.key];
    if (!way) return;
    event.preventDefault();
    event.stopPropagation();
    const cutOff = document.body.classList.contains("lesson-cut-off");
    const stepper = currentStep().querySelector(`[aria-keyshortcuts="${way > 0 ? "ArrowRight" : "ArrowLeft"}"]:not([aria-disabled])`);
    if (stepper && !cutOff) stepper.click();
    else if (!event.repeat && !scrolled(way)) turn(way);
    // Or the class would see a ring round the first answer.
    document.body.classList.remove("lesson-keys");
  }

  button.onclick = () => set(!isOn());
  addEventListener("keydown", onKey, { capture: true, signal });
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || set(false), { signal });
  signal?.addEventListener("abort", () => set(false));
}
