// The page's half of the site's carrier: a lesson's tables, joined to their presenters in the worker.
import { withCharts } from "./charts.js";
import { make } from "./device.js";
import { answerAhead } from "./prepared.js";
import { python } from "./python.js";
import { connectTable } from "./table.js";

/**
 * Draws one of a cell's tables in an element. `prepared` is the promise of any replies worked out ahead.
 * `onSend` is told of each message with the promise of its reply, and `onWait` of each that needs Python.
 * Gives the function that takes it away, once what was sent has been answered.
 */
export function connect(element, cell, place, scene, { prepared, onSend, onWait }) {
  const holder = make("div");
  const answer = answerAhead(prepared, {
    ask: (message) => python.ask({ cell, place, message }),
    isIdle: () => python.ready && !python.asked.length,
    onWait,
    onDiffer: () => holder.isConnected && holder.querySelector(".whist").startAfresh(),
  });
  let answered = Promise.resolve();
  const table = connectTable(scene, (message) => {
    const reply = answer(message);
    answered = answered.then(() => reply).then(withCharts).then(table.receive).catch(console.error);
    onSend(message, reply);
  });
  element.replaceChildren(holder);
  const stop = table.drawIn(holder);
  return () => {
    holder.remove();
    // A Python that has been stopped answers nothing more.
    const stopped = new Promise((resolve) => python.addEventListener("change", () => python.asked.length || resolve()));
    Promise.race([answered, stopped]).then(stop);
  };
}
