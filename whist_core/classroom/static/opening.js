// Sends the form of opening.html.
import { forgetScroll } from "./kept-scroll.js";
import { boardProofs } from "./proof.js";

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
if (arrival?.type === "navigate") forgetScroll();
document.querySelector("input").value = boardProofs().join();
document.forms[0].submit();
