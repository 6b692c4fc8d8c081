// The top bar's button for sound.

export function offerMute(signal) {
  const sound = document.getElementById("lesson-sound");
  function draw() {
    sound.innerHTML = whistIcons[whistSounds.isOn() ? "loud" : "quiet"];
    sound.setAttribute("aria-pressed", whistSounds.isOn());
  }
  sound.onclick = () => whistSounds.toggle();
  addEventListener("whist-settings", draw, { signal });
  draw();
}
