// Trades the proof for a ticket, and opens the page again. If that fails, the form tries again or shows why.
import { forgetScroll } from "./kept-scroll.js";
import { boardProofs } from "./proof.js";

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
if (arrival?.type === "navigate") forgetScroll();
const proof = (document.querySelector("input").value = boardProofs().join());
const here = location.pathname + location.search;
// After the second half of a double click, a form would add to the history, and Back would go nowhere.
const reply = await fetch(here, { method: "POST", body: new URLSearchParams({ proof }), redirect: "manual" }).catch(() => null);
if (reply?.type === "opaqueredirect") location.replace(here);
else document.forms[0].submit();
