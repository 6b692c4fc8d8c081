// Every request to a class's routes, and to those of My classes.
import { boardProofs, ownersProof } from "./proof.js";

const ANSWER_MS = 15_000;
// Keeping a request alive lets the last answer on a page outlive it. Browsers allow that only for small ones.
const KEPT_ALIVE_CHARACTERS = 16_000;
const FILE_TYPE = /^(text\/csv|application\/vnd\.sqlite3)\b/;
const NO_CONNECTION = "There is no connection. Check the Wi-Fi, then try again.";

/**
 * Gives the reply's own fields, or its `file` and any `name`, with whether it is `ok` and else a `reason`.
 * Its `status` is 0 if no answer came. It never throws.
 * @param {string} method
 * @param {string} url
 * @param {{ body?: object | Blob, proof?: string, signal?: AbortSignal, ifUnanswered?: string }} options
 * @returns {Promise<any>}
 */
export async function request(method, url, { body, proof = "", signal, ifUnanswered = NO_CONNECTION }) {
  const isFile = body instanceof Blob;
  const text = isFile ? undefined : JSON.stringify(body);
  try {
    const reply = await fetch(url, {
      method,
      headers: { "Content-Type": isFile ? "application/octet-stream" : "application/json", "X-Whist-Proof": proof },
      body: isFile ? body : text,
      signal,
      keepalive: text?.length < KEPT_ALIVE_CHARACTERS,
    });
    const { ok, status, headers } = reply;
    const type = headers.get("Content-Type") ?? "";
    if (type.startsWith("application/json")) return { ...(await reply.json()), ok, status };
    if (!ok) return { ok, status, reason: "That did not work. Please try again." };
    if (status === 204) return { ok, status };
    if (FILE_TYPE.test(type)) return { ok, status, file: await reply.blob(), name: headers.get("Content-Disposition")?.match(/filename="(.+)"/)?.[1] };
    // A network's own sign-in page may answer 200 too, and that acknowledges nothing.
  } catch {
    // The same as no answer.
  }
  return { ok: false, status: 0, reason: ifUnanswered };
}

/**
 * @param {string} method
 * @param {string} path Beneath whist/.
 * @param {object} [body]
 * @param {string} [base] A class's, if not this page's own.
 */
export function ask(method, path, body, base = document.documentElement.dataset.base) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), ANSWER_MS);
  return request(method, `${base}whist/${path}`, { body, proof: path.startsWith("board") ? boardProofs().join() : "", signal: patience.signal });
}

/**
 * It has no time limit, since a backup can be large.
 * @param {string} method
 * @param {string} path Beneath /whist/classes/.
 * @param {object | Blob} [body]
 */
export const askMyClasses = (method, path, body) =>
  request(method, `/whist/classes/${path}`, { body, proof: ownersProof(), ifUnanswered: "Knockout Whist did not answer. Please try again." });
