// In another site's frame, a browser keeps the pupil's work apart, and Safari forgets it on quitting.
import { make, progress } from "./device.js";

/**
 * @param {Window | null} other
 * @returns {boolean} Whether this page may look inside it.
 */
function isSameOrigin(other) {
  try {
    return other?.location.origin === location.origin;
  } catch {
    return false;
  }
}

/** Call it for each page that is drawn. */
export function offerTab() {
  if (isSameOrigin(top)) return;
  const link = make("a", { href: location.href, target: "_blank", rel: "opener", textContent: "Open in a new tab" });
  link.onclick = () => {
    link.href = location.href;
  };
  document.querySelector(".site-top").append(make("p", { className: "site-notice site-framed" }, link, " to keep your work."));
}

/** @returns {string[]} */
const attemptIds = ({ attempts }) => Object.values(attempts).flatMap((list) => list.map(({ id }) => id));

addEventListener("whist-ask-for-work", ({ detail: give }) => give(progress.read()));

/** In the tab that a frame opened. Answers that the frame has never seen may be another child's, so then it asks. */
export function takeWorkFromFrame() {
  if (!isSameOrigin(opener) || opener.top === opener || opener.document.documentElement.dataset.base !== document.documentElement.dataset.base) return;
  /** @type {any} */
  let framed;
  opener.dispatchEvent(new CustomEvent("whist-ask-for-work", { detail: (record) => (framed = structuredClone(record)) }));
  window.opener = null;
  const [here, there] = [progress.read(), framed].map((record) => new Set(attemptIds(record)));
  const hasNews = framed.kept || [...there].some((id) => !here.has(id));
  const isOwn = () => [...here].every((id) => there.has(id)) || confirm("There is work here already. Is it yours too? Choose OK to add what you have just done.");
  if (hasNews && isOwn()) progress.merge(framed, { fromFile: true });
}
