// Making and changing the elements of a page. A table's own are made and redrawn by dom.js.

/** @type {WeakMap<Element, string>} The words that `setText` last gave each element. */
const given = new WeakMap();

/**
 * An element, whose children are text unless they are elements already.
 * @param {string} tag
 * @param {object} [properties]
 * @param {...(Node | string)} children
 * @returns {any}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Setting the same words again would have a screen reader repeat them, and undo a page's translation.
 * @param {Element} element Nothing else may change its text.
 * @param {string} words
 */
export function setText(element, words) {
  if (given.get(element) !== words) element.textContent = words;
  given.set(element, words);
}

/**
 * For what has just come under a finger that was aiming at something else.
 * @param {HTMLElement} element
 * @param {number} ms
 */
export function ignoreTaps(element, ms) {
  element.style.pointerEvents = "none";
  setTimeout(() => (element.style.pointerEvents = ""), ms);
}

/**
 * Puts a file in the browser's downloads.
 * @param {Blob} file
 * @param {string} name
 */
export function download(file, name) {
  const href = URL.createObjectURL(file);
  make("a", { href, download: name }).click();
  // The browser may not have read the file by the time that the click returns.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
