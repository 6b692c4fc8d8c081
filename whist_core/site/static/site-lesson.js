// A lesson in the site. It is drawn from what the build worked out, and Python catches up.
import { connect } from "./carrier.js";
import { cutOff } from "./cut-off.js";
import { openLesson } from "./lesson.js";
import { inWords, python } from "./python.js";
import { showWaiting } from "./waiting.js";

/** Whether a table will open on something that the build could not know, such as a saved game. */
function isParticular({ query, fragment, progress }) {
  const asked = [...new URLSearchParams(query).keys()].some((name) => name !== "view");
  return asked || fragment?.includes("=") || Object.keys(progress.kept ?? {}).length;
}

/** `reopen` draws the page anew, and says whether it could. */
export function openSiteLesson(signal, reopen) {
  const { cells, files } = JSON.parse(document.getElementById("lesson-cells").text);
  const { reveal, revealOnceDrawn } = openLesson(signal);
  const closers = new Map();
  let particular = false;
  let editors;

  function onSend(message, reply) {
    if ("progress" in message) particular ||= isParticular(message);
    else if (!python.ready) showWaiting(true);
    editors?.watch(message, reply);
  }

  /** In place of any that the cell had. */
  function drawTables({ number }, scenes) {
    closers.get(number)?.forEach((close) => close());
    const places = [...document.querySelectorAll(`.lesson-widget[data-cell="${number}"]`)];
    closers.set(number, scenes.map((scene, i) => connect(places[i], number, i, scene, onSend)));
  }

  function showFailure() {
    if (!python.failure) return;
    const press = async (say) => (await reopen()) || say("Still no connection.");
    cutOff({ ...inWords(python.failure), button: "Try again", press });
    reveal();
  }

  python.ask({ open: files });
  for (const cell of cells) python.ask({ cell: cell.number, source: cell.source, ahead: cell.scenes });
  for (const cell of cells) drawTables(cell, cell.scenes);
  python.addEventListener("change", showFailure, { signal });
  signal.addEventListener("abort", () => [...closers.values()].flat().forEach((close) => close()));

  if (document.querySelector("[data-code]")) {
    import("./editors.js").then(({ offerEditors }) => signal.aborted || (editors = offerEditors(cells, { drawTables, reopen, signal })));
  }
  showWaiting(particular);
  if (particular) python.ask({ cell: 0, source: "", ahead: [] }).then(revealOnceDrawn);
  else reveal();
}
