// In a lesson that shows its code, a student can change that code and run it.
// What they have typed is kept in their progress, but runs only when they press Run.
import { codeField } from "./code-field.js";
import { python } from "./python.js";

// A tournament answers many times a second, unless a player is stuck.
const STUCK_MS = 2_000;
let wasStopped = false;

const kept = ({ name, source }) => {
  const value = whistProgress.read().kept?.[`code:${name}`]?.value;
  return typeof value === "string" ? value : source;
};

function editorFor(cell, onInput) {
  const box = document.querySelector(`[data-code="${cell.number}"]`);
  const field = codeField(kept(cell), (text) => {
    whistProgress.keep(`code:${cell.name}`, text === cell.source ? null : text);
    onInput();
  });
  box.querySelector(".highlight").replaceChildren(field.element);
  const part = (name) => box.querySelector(`[data-part="${name}"]`);
  part("undo").onclick = () => field.replace(cell.source);
  return { cell, box, field, part, ran: cell.source };
}

export function offerEditors(cells, { drawTables, reopen, signal }) {
  const editors = cells.map((cell) => editorFor(cell, draw));
  const owner = whistProgress.owner();
  const isStale = ({ field, ran }) => field.text() !== ran;
  const placesOf = ({ cell }) => [...document.querySelectorAll(`.lesson-widget[data-cell="${cell.number}"]`)];
  let stopped = wasStopped;
  let hasRun = false;
  let running = false;
  wasStopped = false;

  /** A table would still play the old code, so it waits behind a button that runs the new. */
  function draw() {
    editors.forEach((editor, i) => {
      const { part, field, cell } = editor;
      const waits = editors.slice(0, i + 1).some(isStale) && placesOf(editor).length > 0;
      for (const place of placesOf(editor)) place.hidden = waits;
      part("run").hidden = !waits && !isStale(editor);
      part("run").textContent = running ? "Stop" : "Run the code";
      part("undo").hidden = field.text() === cell.source;
      part("stopped").hidden = !stopped || part("run").hidden;
    });
  }

  function stop() {
    wasStopped = true;
    python.stop();
    reopen().then((done) => done || location.reload());
  }

  function show(editor, { printed, scenes, error }) {
    const { cell, box, part } = editor;
    part("printed").textContent = printed;
    part("error").textContent = error ?? "";
    while (placesOf(editor).length < scenes.length) {
      const place = Object.assign(document.createElement("div"), { className: "lesson-widget" });
      place.dataset.cell = cell.number;
      box.after(place);
    }
    drawTables(cell, scenes);
  }

  /** From the first changed cell to the end, as far as the first error. */
  async function run(pressed) {
    [hasRun, running, stopped] = [true, true, false];
    draw();
    for (const editor of editors) editor.part("error").textContent = "";
    const due = editors.slice(editors.findIndex(isStale));
    for (const editor of due) editor.ran = null;
    for (const editor of due) {
      const source = editor.field.text();
      const result = await python.ask({ cell: editor.cell.number, source, ahead: [] });
      if (signal.aborted) return;
      show(editor, result);
      if (result.error && editors.indexOf(editor) < editors.indexOf(pressed)) {
        pressed.part("error").textContent = `Some code before this has a mistake, in the box that begins “${source.trim().split("\n")[0]}”. ${result.error}`;
      }
      if (result.error) break;
      editor.ran = source;
    }
    running = false;
    draw();
    if (pressed.part("run").hidden) (placesOf(pressed)[0]?.querySelector(".whist")?.nextControl() ?? pressed.box).focus();
  }

  for (const editor of editors) {
    editor.part("run").onclick = () => (running ? stop() : run(editor));
  }
  addEventListener("whist-progress", () => {
    if (whistProgress.owner() !== owner) return reopen();
    for (const { field, cell } of editors) field.follow(kept(cell));
    draw();
  }, { signal });
  // A student's code may have changed anything in Python, so the next page gets a new one.
  signal.addEventListener("abort", () => hasRun && python.stop());
  draw();

  return {
    /** A button such as Stop that a student's player keeps waiting ends that player. */
    watch({ key }, reply) {
      if (!hasRun || !key || key === "tick") return;
      const patience = setTimeout(() => signal.aborted || stop(), STUCK_MS);
      reply.then(() => clearTimeout(patience));
    },
  };
}
