// Sends the form of opening.html.
import { forgetScroll } from "./kept-scroll.js";
import { boardProofs } from "./proof.js";

if (performance.getEntriesByType("navigation")[0]?.type === "navigate") forgetScroll();
const [form] = document.forms;
form.elements.proof.value = boardProofs().join();
form.submit();
