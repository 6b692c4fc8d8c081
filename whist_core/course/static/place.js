// Where this device's pupil has been in the lessons. Another device goes by their answers instead.
import { progress } from "./device.js";

const { base } = document.documentElement.dataset;
const key = (child = progress.chosenChild()) => `whist-place:${base}${child && `#${child}`}`;
const unstored = new Map();

/**
 * `latest` is the file of the lesson last open, and `at` is when. By file, `lessons` has the
 * address of the `step` last open, such as "step-3", and those of unmarked steps that are `done`.
 */
export function places() {
  let stored = unstored.get(key());
  try {
    stored ??= JSON.parse(localStorage.getItem(key()));
  } catch {
    // With storage blocked or spoilt, the pupil starts at the top.
  }
  const owner = progress.owner();
  return stored?.owner === owner && stored.lessons ? stored : { owner, latest: null, at: 0, lessons: {} };
}

addEventListener("whist-progress", ({ detail }) => detail.cause === "clear" && store(places()));

export const placeIn = (file) => ({ step: null, done: [], ...places().lessons[file] });

export function notePlace(file, changes) {
  const before = places();
  const lessons = { ...before.lessons, [file]: { ...placeIn(file), ...changes } };
  store({ ...before, latest: file, at: Date.now(), lessons });
}

function store(now) {
  try {
    localStorage.setItem(key(), JSON.stringify(now));
  } catch {
    unstored.set(key(), now);
  }
}
