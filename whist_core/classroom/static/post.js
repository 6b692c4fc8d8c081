// Talks to the class board's routes.
import { boardProofs } from "./proof.js";

const ANSWER_MS = 15_000;

/** The reply's fields and its status, which is 0 if no answer came. It never throws. */
export const post = (path, body, method) => postTo(document.documentElement.dataset.base, path, body, method);

/** The same, to the class at any `base`. */
export async function postTo(base, path, body, method = "POST") {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), ANSWER_MS);
  const text = JSON.stringify(body);
  try {
    const reply = await fetch(`${base}whist/${path}`, {
      method,
      headers: { "Content-Type": "application/json", "X-Whist-Proof": path.startsWith("board") ? boardProofs().join() : "" },
      body: text,
      signal: patience.signal,
      // Lets the last answer on a page outlive it. Browsers allow that only for small requests.
      keepalive: text?.length < 16_000,
    });
    const isJson = reply.headers.get("Content-Type")?.startsWith("application/json");
    // A network's own sign-in page may answer 200 too, and that acknowledges nothing.
    if (isJson) return { ...(await reply.json()), status: reply.status };
    if (!reply.ok || reply.status === 204) return { status: reply.status, reason: "That did not work." };
  } catch {
    // The same as no answer.
  }
  return { status: 0, reason: "There is no connection. Check the Wi-Fi, then try again." };
}
