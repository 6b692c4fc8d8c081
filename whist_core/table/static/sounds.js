// Short sounds, made in the page.
import * as preferences from "./preferences.js";
import * as voice from "./voice.js";

// Each note is its pitch in hertz, then its start and its length in seconds.
const TUNES = {
  card: [[330, 0, 0.06]],
  trick: [[440, 0.2, 0.1], [587, 0.3, 0.18]],
  right: [[523, 0, 0.12], [659, 0.09, 0.12], [784, 0.18, 0.28]],
  wrong: [[247, 0, 0.14], [220, 0.13, 0.2]],
  stars: [[523, 0, 0.14], [659, 0.14, 0.14], [784, 0.28, 0.14], [1047, 0.42, 0.5]],
  fanfare: [[392, 0, 0.14], [523, 0.14, 0.14], [659, 0.28, 0.14], [784, 0.42, 0.3], [659, 0.72, 0.14], [523, 0.86, 0.7], [784, 0.86, 0.7], [1047, 0.86, 0.7]],
  farewell: [[523, 0, 0.25], [392, 0.2, 0.25], [523, 0.45, 0.45]],
};
export const isOn = () => preferences.read().sound === "on";
let audio;

// A browser lets sound begin only during a tap or a key press.
function wake() {
  if (!isOn() || !globalThis.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}

function playNote([frequency, start, length]) {
  const from = audio.currentTime + start;
  const [tone, volume] = [new OscillatorNode(audio, { type: "triangle", frequency }), new GainNode(audio)];
  volume.gain.setValueAtTime(0.001, from).exponentialRampToValueAtTime(0.2, from + 0.01);
  volume.gain.exponentialRampToValueAtTime(0.001, from + length);
  tone.connect(volume).connect(audio.destination);
  tone.start(from);
  tone.stop(from + length);
}

addEventListener("click", wake);

export const play = (name) => isOn() && audio?.state === "running" && TUNES[name].forEach(playNote);

export function toggle() {
  preferences.change("sound", isOn() ? "off" : "on");
  voice.stop();
}
