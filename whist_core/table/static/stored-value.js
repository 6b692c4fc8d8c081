// A value in the browser's storage, or for as long as this page lasts if that is refused.

/** @typedef {"localStorage" | "sessionStorage"} Area By name, since even looking at a blocked one throws. */

/** @type {Record<Area, Map<string, string>>} */
const unstored = { localStorage: new Map(), sessionStorage: new Map() };

/**
 * Text that is missing is read as "", and writing "" removes it.
 * @param {string} key
 * @param {Area} area
 */
export const storedText = (key, area = "localStorage") => ({
  isKept: () => !unstored[area].has(key),
  /** @returns {string} */
  read() {
    try {
      return unstored[area].get(key) ?? globalThis[area].getItem(key) ?? "";
    } catch {
      return "";
    }
  },
  /** @param {string} text */
  write(text) {
    try {
      if (text) globalThis[area].setItem(key, text);
      else globalThis[area].removeItem(key);
      unstored[area].delete(key);
    } catch {
      unstored[area].set(key, text);
    }
  },
});

/**
 * Anything that JSON can hold.
 * @param {string} key
 * @param {(value: any) => unknown} isSound It may throw, which counts as a no.
 * @param {any} otherwise What is read in place of a value that is missing or unsound.
 * @param {Area} [area]
 */
export function storedValue(key, isSound, otherwise, area) {
  const text = storedText(key, area);
  return {
    isKept: text.isKept,
    read() {
      try {
        const value = JSON.parse(text.read() || "null");
        return isSound(value) ? value : otherwise;
      } catch {
        return otherwise;
      }
    },
    /** @param {unknown} value */
    write: (value) => text.write(JSON.stringify(value)),
  };
}
