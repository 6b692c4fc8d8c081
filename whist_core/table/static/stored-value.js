// A value in the browser's storage, or for as long as this page lasts if that is refused.

/** @type {Map<string, unknown>} */
const unstored = new Map();

/**
 * @param {string} key
 * @param {(value: any) => unknown} isSound It may throw, which counts as a no.
 * @param {any} otherwise What is read in place of a value that is missing or unsound.
 */
export const storedValue = (key, isSound, otherwise) => ({
  isKept: () => !unstored.has(key),
  read() {
    try {
      const value = unstored.has(key) ? unstored.get(key) : JSON.parse(localStorage.getItem(key));
      return isSound(value) ? value : otherwise;
    } catch {
      return otherwise;
    }
  },
  /** @param {unknown} value */
  write(value) {
    try {
      localStorage.setItem(key, JSON.stringify(value));
      unstored.delete(key);
    } catch {
      unstored.set(key, value);
    }
  },
});
