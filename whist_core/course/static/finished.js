// How far the pupil has got with the exercises that an element lists in data-exercises.

/** A go begins with the first try of all, or with the next try after a right one. */
const hasCleanGo = (tries) => tries.some(({ right }, i) => right && (i === 0 || tries[i - 1].right));

export function tally(element) {
  const { attempts } = whistProgress.read();
  const ids = element.dataset.exercises.split(" ").filter(Boolean);
  const tries = ids.map((id) => (Object.hasOwn(attempts, id) ? attempts[id] : []));
  const unfinished = ids.filter((_, i) => !tries[i].some((attempt) => attempt.right));
  const missed = ids.filter((id, i) => !unfinished.includes(id) && !hasCleanGo(tries[i]));
  const [total, clean] = [ids.length, ids.length - missed.length];
  return {
    total,
    done: total - unfinished.length,
    unfinished,
    missed,
    stars: !total || unfinished.length ? 0 : 1 + (2 * clean >= total) + (5 * clean >= 4 * total),
    latest: Math.max(0, ...tries.flat().map((attempt) => attempt.at)),
  };
}

/** Runs `show` now, on every change, and when the Back button brings the page back. */
export function onProgress(show, signal) {
  show();
  addEventListener("whist-progress", show, { signal });
  addEventListener("pageshow", show, { signal });
}
