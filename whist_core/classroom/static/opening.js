// Trades the proof for a ticket, and opens the page again. If that is refused, the form shows why.
import { forgetScroll } from "./kept-scroll.js";
import { boardProofs } from "./proof.js";

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
if (arrival?.type === "navigate") forgetScroll();
const proof = (document.querySelector("input").value = boardProofs().join());
const here = location.pathname + location.search;
// After the second half of a double click, a form would add to the history, and Back would go nowhere.
const reply = await fetch(here, { method: "POST", body: new URLSearchParams({ proof }) }).catch(() => null);
if (reply?.status === 204) location.replace(here);
else document.forms[0].submit();
