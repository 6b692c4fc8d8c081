// The secret that the link to My classes left in this browser. server/access.py says why it is needed.

/** @returns {string} It is empty on any browser but the owner's. */
export function ownersProof() {
  try {
    return localStorage.getItem("whist-proof") ?? "";
  } catch {
    return "";
  }
}
