// Spends the single-use link that opened this page, and goes on to My classes.
import { post } from "./post.js";

async function follow() {
  const link = new URLSearchParams(location.hash.slice(1)).get("link");
  if (!link) return;
  history.replaceState(null, "", location.pathname);
  const { status, reason } = await post("sign-in", { link });
  if (status === 204) location.replace("/whist/classes");
  else document.getElementById("sign-in-trouble").textContent = reason;
}

addEventListener("hashchange", follow);
follow();
