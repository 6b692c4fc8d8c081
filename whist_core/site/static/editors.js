// In a lesson that shows its code, a student can change that code and run it.
// What they have typed is kept in their progress, but runs only when they press Run.
// Kept code may be from someone else's file, so Run stops short of any that they have not seen.
import { codeField } from "./code-field.js";
import { make, progress } from "./device.js";
import { Drafts } from "./drafts.js";
import { python } from "./python.js";
import { showWaiting } from "./waiting.js";

// A tournament answers many times a second, unless a player is stuck.
const STUCK_MS = 2_000;
let wasStopped = false;
// By the name of its cell, the code that was last typed in a box, or above a Run that was pressed.
const seen = new Map();

function editorFor(cell, cells) {
  const box = document.querySelector(`[data-code="${cell.number}"]`);
  const drafts = new Drafts(cell, cells);
  const field = codeField(drafts.current(), (text) => {
    seen.set(cell.name, text);
    drafts.keep(text);
  });
  box.querySelector(".highlight").replaceChildren(field.element);
  const part = (name) => box.querySelector(`[data-part="${name}"]`);
  // Either button may hide itself, and then hands the focus to the other.
  part("put-back").onclick = () => {
    drafts.putBack();
    part("bring-back").focus();
  };
  part("bring-back").onclick = () => {
    drafts.bringBack();
    if (part("bring-back").hidden) part("put-back").focus();
  };
  return { cell, box, field, part, drafts, ran: cell.source };
}

/** The lesson turns to whichever step holds the box. */
function goTo({ box, part }, name) {
  if (!box.offsetWidth) location.hash = box.id;
  box.focus({ preventScroll: true });
  part(name).scrollIntoView({ block: "center" });
}

export function offerEditors(cells, { drawTables, reopen, signal }) {
  const editors = cells.map((cell) => editorFor(cell, cells));
  const owner = progress.owner();
  const isStale = ({ field, ran }) => field.text() !== ran;
  const isUnseen = ({ field, cell }) => ![cell.source, seen.get(cell.name)].includes(field.text());
  const unseenBefore = (editor) => editors.slice(0, editors.indexOf(editor)).find(isUnseen);
  const placesOf = ({ cell }) => [...document.querySelectorAll(`.lesson-widget[data-cell="${cell.number}"]`)];
  let stopped = wasStopped;
  let hasRun = false;
  let running = false;
  wasStopped = false;

  /** A table would still play the old code, so it waits behind a button that runs the new. */
  function draw() {
    editors.forEach((editor, i) => {
      const { part, field, cell, drafts } = editor;
      const waits = editors.slice(0, i + 1).some(isStale) && placesOf(editor).length > 0;
      for (const place of placesOf(editor)) place.hidden = waits;
      part("run").hidden = !waits && !isStale(editor);
      part("run").textContent = running ? "Stop" : unseenBefore(editor) ? "See the changed code" : "Run the code";
      part("put-back").hidden = field.text() === cell.source;
      part("bring-back").hidden = !drafts.aside().length;
      part("hint").hidden = !part("put-back").hidden || !part("bring-back").hidden;
      part("stopped").hidden = !stopped || part("run").hidden;
    });
  }

  const openAgain = async () => (await reopen()) || location.reload();

  function stop() {
    wasStopped = true;
    python.stop();
    openAgain();
  }

  function show(editor, { printed, scenes, error }) {
    const { cell, box, part } = editor;
    part("printed").textContent = printed;
    part("error").textContent = error ?? "";
    while (placesOf(editor).length < scenes.length) {
      const place = make("div", { className: "lesson-widget" });
      place.dataset.cell = cell.number;
      box.after(place);
    }
    drawTables(cell, scenes);
  }

  /** From the first changed cell to the end, as far as the first error or unseen code. */
  async function run(pressed) {
    seen.set(pressed.cell.name, pressed.field.text());
    showWaiting(!python.ready);
    [hasRun, running, stopped] = [true, true, false];
    draw();
    for (const editor of editors) editor.part("error").textContent = "";
    const due = editors.slice(editors.findIndex(isStale));
    for (const editor of due) editor.ran = null;
    for (const editor of due) {
      if (isUnseen(editor)) break;
      const source = editor.field.text();
      const result = await python.ask({ cell: editor.cell.number, source, ahead: [] });
      if (signal.aborted) return;
      show(editor, result);
      if (result.error) {
        if (editors.indexOf(editor) <= editors.indexOf(pressed)) goTo(editor, "error");
        break;
      }
      editor.ran = source;
    }
    running = false;
    draw();
    if (pressed.box.offsetWidth && pressed.part("run").hidden) (placesOf(pressed)[0]?.querySelector(".whist")?.nextControl() ?? pressed.box).focus();
  }

  for (const editor of editors) {
    editor.part("run").onclick = () => {
      if (running) stop();
      else if (unseenBefore(editor)) goTo(unseenBefore(editor), "run");
      else run(editor);
    };
  }
  addEventListener("whist-progress", () => {
    if (progress.owner() !== owner) return openAgain();
    for (const { field, drafts } of editors) field.follow(drafts.current());
    draw();
  }, { signal });
  // A student's code may have changed anything in Python, so the next page gets a new one.
  signal.addEventListener("abort", () => hasRun && python.stop());
  draw();
  const warned = editors.find(({ part }) => part("stopped").offsetWidth);
  if (warned) goTo(warned, "stopped");

  return {
    /** A button such as Stop that a student's player keeps waiting ends that player. */
    watch({ key }, reply) {
      if (!hasRun || !python.ready || !key || key === "tick") return;
      const patience = setTimeout(() => signal.aborted || stop(), STUCK_MS);
      reply.then(() => clearTimeout(patience));
    },
  };
}
