// How far the pupil has got with the exercises that an element lists in data-exercises.
export function tally(element) {
  const { attempts } = whistProgress.read();
  const ids = element.dataset.exercises.split(" ").filter(Boolean);
  const tries = ids.map((id) => (Object.hasOwn(attempts, id) ? attempts[id] : []));
  return {
    total: ids.length,
    done: tries.filter((list) => list.some((attempt) => attempt.right)).length,
    latest: Math.max(0, ...tries.flat().map((attempt) => attempt.at)),
  };
}

/** Runs `show` now, on every change, and when the Back button brings the page back. */
export function onProgress(show) {
  show();
  addEventListener("whist-progress", show);
  addEventListener("pageshow", show);
}
