// Spends the single-use link that opened this page, and goes on to My classes or the school's provider.
import { ask } from "./requests.js";

const [page, trouble, offer] = ["", "-trouble", "-link"].map((id) => document.getElementById(`sign-in${id}`));
const button = offer.querySelector("button");

/** @param {boolean} replace Whether to sign out another teacher who is signed in here. */
async function follow(replace) {
  const link = new URLSearchParams(location.hash.slice(1)).get("link");
  if (!link) return page.hasAttribute("data-goes-on") && location.replace(page.dataset.next);
  page.toggleAttribute("data-has-link", true);
  offer.hidden = true;
  const { status, reason, to } = await ask("POST", "sign-in", { link, replace });
  if (status === 204 || to) return location.replace(to ?? page.dataset.next);
  trouble.textContent = reason;
  if (status === 403) {
    page.toggleAttribute("data-has-link", false);
    history.replaceState(null, "", location.pathname + location.search);
  } else {
    // The link is still good, and stays in the address so that a reload tries it again.
    button.textContent = status === 409 ? "Sign them out, and use the link" : "Try again";
    button.onclick = () => follow(replace || status === 409);
    offer.hidden = false;
  }
}

addEventListener("hashchange", () => follow(false));
follow(false);
