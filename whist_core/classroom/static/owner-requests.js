// Requests beneath whist/classes, which need the proof that the link to My classes left in this browser.
import { ownersProof } from "./proof.js";

/**
 * The reply's fields, or its `file`, and its status, which is 0 if no answer came. It never throws.
 * @param {string} method
 * @param {string} path
 * @param {object | Blob} [body]
 */
export async function ask(method, path, body) {
  const isFile = body instanceof Blob;
  try {
    const reply = await fetch(`/whist/classes/${path}`, {
      method,
      headers: {
        "Content-Type": isFile ? "application/octet-stream" : "application/json",
        "X-Whist-Proof": ownersProof(),
      },
      body: isFile ? body : JSON.stringify(body),
    });
    const { ok, status } = reply;
    if (reply.headers.get("Content-Type")?.startsWith("application/json")) return { ...(await reply.json()), ok, status };
    return ok ? { file: await reply.blob(), ok, status } : { ok, status, reason: "That did not work. Please try again." };
  } catch {
    return { ok: false, status: 0, reason: "Knockout Whist did not answer. Please try again." };
  }
}
