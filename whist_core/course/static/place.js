// Where this device's pupil has been in the lessons. Another device goes by their answers instead.
import { progress, storedValue } from "./device.js";

const { base } = document.documentElement.dataset;

function stored() {
  const [child, owner] = [progress.chosenChild(), progress.owner()];
  const isTheirs = (value) => value.owner === owner && value.lessons;
  return storedValue(`whist-place:${progress.placeOf(base, child)}`, isTheirs, { owner, latest: null, at: 0, lessons: {} });
}

/**
 * `latest` is the file of the lesson last open, and `at` is when. By file, `lessons` has the
 * address of the `step` last open, such as "step-3", and those of unmarked steps that are `done`.
 */
export const places = () => stored().read();

addEventListener("whist-progress", ({ detail }) => detail.cause === "clear" && stored().write(places()));

export const placeIn = (file) => ({ step: null, done: [], ...places().lessons[file] });

export function notePlace(file, changes) {
  const before = places();
  const lessons = { ...before.lessons, [file]: { ...placeIn(file), ...changes } };
  stored().write({ ...before, latest: file, at: Date.now(), lessons });
}
