// A lesson in the site. It is drawn and answered from what the build worked out, and Python catches up.
import { connect } from "./carrier.js";
import { cutOff } from "./cut-off.js";
import { openLesson } from "./lesson.js";
import { unpack } from "./prepared.js";
import { inWords, python } from "./python.js";
import { showWaiting } from "./waiting.js";

/** Whether a table will open on something that the build could not know, such as a saved game. */
function isParticular({ query, fragment, progress }) {
  const asked = [...new URLSearchParams(query).keys()].some((name) => name !== "view");
  return asked || fragment?.includes("=") || Object.keys(progress.kept ?? {}).length;
}

/** `reopen` draws the page anew, and says whether it could. Resolves once the prepared replies can be used. */
export function openSiteLesson(signal, reopen) {
  const { cells, files, replies } = JSON.parse(document.getElementById("lesson-cells").text);
  const { reveal, revealOnceDrawn } = openLesson(signal);
  const closers = new Map();
  let particular = false;
  let needsPython = false;
  let editors;
  const prepared = python.ready ? Promise.resolve({}) : unpack(replies).catch(() => ({}));

  function onSend(message, reply) {
    if ("progress" in message) particular ||= isParticular(message);
    editors?.watch(message, reply);
  }

  function needPython() {
    needsPython = true;
    if (!signal.aborted) showFailure();
  }

  function onWait(message) {
    if ("progress" in message || signal.aborted) return;
    if (!python.ready) showWaiting(true);
    needPython();
  }

  /** In place of any that the cell had. */
  function drawTables({ number }, scenes, ahead = Promise.resolve({})) {
    closers.get(number)?.forEach((close) => close());
    const places = [...document.querySelectorAll(`.lesson-widget[data-cell="${number}"]`)];
    const carrying = (i) => ({ prepared: ahead.then((tables) => tables[number]?.[i]), onSend, onWait });
    closers.set(number, scenes.map((scene, i) => connect(places[i], number, i, scene, carrying(i))));
  }

  /** A pupil whose taps are all answered without Python is not interrupted. */
  function showFailure() {
    if (!python.failure || !needsPython) return;
    const press = async (say) => (await reopen()) || say("Still no connection.");
    cutOff({ ...inWords(python.failure), button: "Try again", press });
    reveal();
  }

  python.ask({ open: files });
  for (const cell of cells) python.ask({ cell: cell.number, source: cell.source, ahead: cell.scenes });
  for (const cell of cells) drawTables(cell, cell.scenes, prepared);
  python.addEventListener("change", showFailure, { signal });
  signal.addEventListener("abort", () => [...closers.values()].flat().forEach((close) => close()));

  const showsCode = Boolean(document.querySelector("[data-code]"));
  prepared.then((tables) => (particular || showsCode || !Object.values(tables).flat().some(Boolean)) && needPython());
  if (showsCode) {
    import("./editors.js").then(({ offerEditors }) => signal.aborted || (editors = offerEditors(cells, { drawTables, reopen, signal })));
  }
  showWaiting(particular);
  if (particular) python.ask({ cell: 0, source: "", ahead: [] }).then(revealOnceDrawn);
  else reveal();
  return prepared;
}
