// How far the pupil has got with the exercises that an element lists in data-exercises.
import { progress } from "./device.js";

export function tally(element) {
  const record = progress.read();
  const ids = element.dataset.exercises.split(" ").filter(Boolean);
  const tries = ids.map((id) => progress.triesAt(record, id));
  const unfinished = ids.filter((_, i) => !tries[i].some((attempt) => attempt.right));
  const missed = ids.filter((id) => !unfinished.includes(id) && !progress.hasCleanGo(record, id));
  const [total, clean] = [ids.length, ids.length - missed.length];
  const byCleanGoes = !total || unfinished.length ? 0 : 1 + (2 * clean >= total) + (5 * clean >= 4 * total);
  return {
    total,
    done: total - unfinished.length,
    unfinished,
    missed,
    stars: (total === 1 && progress.starsAt(record, ids[0])) || byCleanGoes,
    latest: Math.max(0, ...tries.map((list) => list.at(-1)?.at ?? 0)),
  };
}

/** Runs `show` now, on every change, and when the Back button brings the page back. */
export function onProgress(show, signal) {
  show();
  addEventListener("whist-progress", show, { signal });
  addEventListener("pageshow", show, { signal });
}
