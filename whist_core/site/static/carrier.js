// The page's half of the site's carrier: a lesson's tables, joined to their presenters in the worker.
import { withCharts } from "./charts.js";
import { python } from "./python.js";
import { connectTable } from "./table.js";

/**
 * Draws one of a cell's tables in an element, and tells `onSend` of each message with the promise
 * of its reply. Gives the function that takes it away, once what was sent has been answered.
 */
export function connect(element, cell, place, scene, onSend) {
  let answered = Promise.resolve();
  const table = connectTable(scene, (message) => {
    const reply = python.ask({ cell, place, message });
    answered = answered.then(() => reply).then(withCharts).then(table.receive).catch(console.error);
    onSend(message, reply);
  });
  const holder = document.createElement("div");
  element.replaceChildren(holder);
  const stop = table.drawIn(holder);
  return () => {
    holder.remove();
    // A Python that has been stopped answers nothing more.
    const stopped = new Promise((resolve) => python.addEventListener("change", () => python.asked.length || resolve()));
    Promise.race([answered, stopped]).then(stop);
  };
}
