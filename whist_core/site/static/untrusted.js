// What the page accepts from the worker. A student's code can post anything from there, and may have
// come in someone else's file. So nothing that it posts can fetch an address, or lead to one.

const PICTURE = /^data:(image\/|application\/json,)/;
const HARMLESS_FILE = /\.(csv|json|pbn|toml|txt)$/;
const STEP = /^[a-z0-9-]*$/;
const MOST_NAMES = 7;

const isText = (value) => typeof value === "string" && value.length <= 200;
const plainText = (text) => ({ type: "Text", text, style: "plain", spoken: "" });

/** A scene, or any part of one, with words in place of a link or of a picture that is not inline. */
function drawable(part) {
  if (Array.isArray(part)) return part.map(drawable);
  if (typeof part !== "object" || !part) return part;
  // As the table will read it: ["Link"] also names a link.
  const type = String(part.type);
  if (type === "Link") return plainText(String(part.label));
  if (type === "Picture") {
    const { source, alt, style } = part;
    const isInline = typeof source === "string" && PICTURE.test(source);
    return isInline ? { source, alt, style: style === "code" ? style : "chart", type } : plainText(String(alt));
  }
  return Object.fromEntries(Object.entries(part).map(([name, value]) => [name, drawable(value)]));
}

/** By kind, whether an effect may happen. There is no "go". */
const EFFECTS = new Map(/** @type {[string, (effect: any) => boolean][]} */ ([
  ["reveal", () => true],
  ["reveal-status", () => true],
  ["forget-link", () => true],
  ["take-names", ({ count }) => Number.isInteger(count) && count <= MOST_NAMES],
  // Any other fragment could be a sign-in card.
  ["leave-fragment", ({ to }) => isText(to) && STEP.test(to)],
  ["download", ({ name }) => typeof name === "string" && HARMLESS_FILE.test(name)],
  ["keep", (effect) => typeof effect.name === "string" && "value" in effect],
  // One attempt of another shape would make the whole record unreadable.
  ["attempt", ({ exercise, attempt }) =>
    isText(exercise) && ["answer", "finish"].includes(attempt?.kind) && isText(attempt.mistake ?? "") &&
    Array.isArray(attempt.tests) && attempt.tests.every(isText)],
]));

/**
 * One of the answers of `Worker.answer` in in_browser.py, less whatever a page must not do.
 * @param {string} json
 */
export function safeAnswer(json) {
  const answer = JSON.parse(json);
  if (answer?.scene) answer.scene = drawable(answer.scene);
  if (answer?.scenes) answer.scenes = drawable(answer.scenes);
  if (answer?.effects) answer.effects = Array.from(answer.effects).filter((effect) => EFFECTS.get(effect?.kind)?.(effect));
  return answer;
}

/**
 * What the worker says of itself, and nothing that could replace another part of the page's `python`.
 * @param {any} news
 */
export function safeNews({ percent, ready, failure }) {
  if (ready) return { ready: true };
  if (!failure) return { percent: Number(percent) || 0 };
  const cause = ["blocked", "memory"].includes(failure.cause) ? failure.cause : "broken";
  return { failure: { cause, detail: String(failure.detail).slice(-300) } };
}
