// Keeps the screen on for a table that is looked at more than it is touched.

/**
 * Gives a function that says whether the screen should stay on. Call it again when the page comes
 * back into sight, since a browser takes the lock from a hidden page. Plain HTTP has no wake lock.
 * @returns {(wanted: boolean) => Promise<void>}
 */
export function wakeLock() {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  let queue = Promise.resolve();

  async function hold(wanted) {
    const isHeld = Boolean(lock) && !lock.released;
    if (isHeld && !wanted) await lock.release();
    if (wanted && !isHeld && !document.hidden) lock = await navigator.wakeLock?.request("screen");
  }

  // A phone that is saving its battery refuses, and play goes on all the same.
  return (wanted) => (queue = queue.then(() => hold(wanted)).catch(() => {}));
}
