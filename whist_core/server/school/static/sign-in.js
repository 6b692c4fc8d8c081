// Spends the single-use link that opened this page, and goes on to My classes or the school's provider.
import { ask } from "./requests.js";

const [page, trouble, offer] = ["", "-trouble", "-link"].map((id) => document.getElementById(`sign-in${id}`));
const button = offer.querySelector("button");

function begin() {
  const link = new URLSearchParams(location.hash.slice(1)).get("link");
  if (!link) return page.hasAttribute("data-goes-on") && location.replace(page.dataset.next);
  page.toggleAttribute("data-has-link", true);
  trouble.textContent = "";
  // A mail filter may open a link and run its page, which must not spend it.
  if (page.hasAttribute("data-waits")) offerTo("Sign in", link, false);
  else follow(link, false);
}

/** @type {(label: string, link: string, replace: boolean) => void} */
function offerTo(label, link, replace) {
  button.textContent = label;
  button.onclick = () => follow(link, replace);
  offer.hidden = false;
}

/**
 * @param {string} link
 * @param {boolean} replace Whether to sign out another teacher who is signed in here.
 */
async function follow(link, replace) {
  offer.hidden = true;
  const { status, reason, to } = await ask("POST", "sign-in", { link, replace });
  if (status === 204 || to) return location.replace(to ?? page.dataset.next);
  trouble.textContent = reason;
  if (status === 403) {
    page.toggleAttribute("data-has-link", false);
    history.replaceState(null, "", location.pathname + location.search);
  } else {
    // The link is still good, and stays in the address so that a reload tries it again.
    offerTo(status === 409 ? "Sign them out, and use the link" : "Try again", link, replace || status === 409);
  }
}

addEventListener("hashchange", begin);
begin();
