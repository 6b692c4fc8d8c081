// The top bar's button for sound.
import { icons, sounds } from "./device.js";

export function offerMute(signal) {
  const sound = document.getElementById("lesson-sound");
  function draw() {
    sound.innerHTML = icons[sounds.isOn() ? "loud" : "quiet"];
    sound.setAttribute("aria-pressed", sounds.isOn());
  }
  sound.onclick = () => sounds.toggle();
  addEventListener("whist-settings", draw, { signal });
  draw();
}
