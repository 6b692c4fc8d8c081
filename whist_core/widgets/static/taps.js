// The second half of a double click or tap does nothing, whatever has come under the finger since.
// It is a classic script because it runs both in the tutorial's pages and in front of the table.
globalThis.whistTaps ??= (() => {
  const DOUBLE_TAP_MS = 300;
  const FINGER_PX = 24;
  const OURS = ".whist button, button.site-button, [data-opens]";
  let touched, last;

  function ignoreSecond(event) {
    if (!event.detail) return;
    const { timeStamp, clientX, clientY, target } = event;
    const [before, button] = [last, target.closest(OURS)];
    last = { timeStamp, clientX, clientY, button };
    // An iPad counts every tap as a first one.
    const tappedAgain =
      touched &&
      timeStamp - before?.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(clientX - before.clientX, clientY - before.clientY) < FINGER_PX;
    const stepping = button === before?.button && button?.hasAttribute("data-repeats");
    if ((event.detail > 1 || tappedAgain) && (button || target.matches(".site-dialog")) && !stepping) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }

  addEventListener("pointerdown", ({ pointerType }) => (touched = pointerType === "touch"), true);
  addEventListener("click", ignoreSecond, true);
  return true;
})();
