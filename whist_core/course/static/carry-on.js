// Where a pupil should go on from, by this device's place and by their answers from any device.
import { progress } from "./device.js";
import { tally } from "./finished.js";
import { placeIn, places } from "./place.js";

/** Answers given here since the last turn are to the step itself, so any others are from elsewhere. */
function hasMovedOn(ids, step) {
  const { at } = places();
  const record = progress.read();
  return ids.some((id) => id !== step && progress.triesAt(record, id).at(-1)?.at > at);
}

/** Whether the pupil has been to the lesson's game, as its tile leads them, and to nothing else in it. */
function hasOnlyPlayed(ids, games, step) {
  const tried = ids.filter((id) => progress.triesAt(progress.read(), id).length);
  return games.length > 0 && [null, "end", ...games].includes(step) && tried.every((id) => games.includes(id));
}

/** The lesson of a row of the course page. `address` is the step to go on from, if there is one. */
export function lessonOf(row) {
  const { file, exercises } = row.dataset;
  const games = row.dataset.games.split(" ").filter(Boolean);
  const ids = exercises.split(" ");
  const count = tally(row);
  const { step } = placeIn(file);
  const finished = count.total ? count.done === count.total : step === "end";
  const onlyPlayed = hasOnlyPlayed(ids, games, step);
  // The game has its own tile, so the stop leads to what is left of the lesson.
  const holdsPlace = step && !["end", ...games].includes(step) && !hasMovedOn(ids, step);
  const address = holdsPlace ? step : (step || count.latest) && count.unfinished[0];
  return {
    ...count,
    row,
    finished,
    address: (!finished && !onlyPlayed && address) || null,
    isGame: "game" in row.dataset,
    isDetour: onlyPlayed || "place" in row.dataset,
    isOlder: "older" in row.dataset,
    isReadOnly: "readOnly" in row.dataset,
    // A look at the first step is not a beginning.
    begun: count.latest > 0 || ![null, "step-1", ids[0]].includes(step),
    visited: Math.max(count.latest, places().latest === file ? places().at : 0),
  };
}

/** The lesson `last` worked on, which a newcomer lacks, and the `next` to finish, if this host can. */
export function wayOn(lessons) {
  const isOlder = lessons.every((one) => one.isOlder) || lessons.some((one) => one.isOlder && one.begun);
  const theirs = lessons.filter((one) => isOlder || !one.isOlder);
  // A game or some practice does not move a pupil along the path.
  const [last] = theirs.filter((one) => !one.isDetour && (one.visited || one.begun)).sort((a, b) => b.visited - a.visited);
  const from = Math.max(0, theirs.indexOf(last));
  return { last, next: [...theirs.slice(from), ...theirs].find((one) => !one.finished && !one.isReadOnly) };
}
