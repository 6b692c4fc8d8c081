// The second half of a double click or tap does nothing, whatever has come under the finger since.

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 24;
const OURS = ".whist button, .whist [data-answer], .site-button, .lesson-bar a, [data-opens]";
let touched, last;

function ignoreSecond(event) {
  if (!event.detail) return;
  const { timeStamp, clientX, clientY, target } = event;
  const button = target.closest(OURS);
  const close = timeStamp - last?.timeStamp < DOUBLE_TAP_MS && Math.hypot(clientX - last.clientX, clientY - last.clientY) < FINGER_PX;
  // An iPad counts every tap as a first one. Whoever keeps on tapping is heard again soon.
  const again = event.detail === 2 || (close && (touched || event.detail > 2));
  const stepping = button === last?.button && button?.hasAttribute("data-repeats");
  if (again && (button || target.matches(".site-dialog")) && !stepping) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    last = { timeStamp, clientX, clientY, button };
  }
}

addEventListener("pointerdown", ({ pointerType }) => (touched = pointerType === "touch"), true);
addEventListener("click", ignoreSecond, true);
