// The homework page: whose each file is, and adding its answers and code to their record.
import { counted, listed, make } from "../device.js";
import { dropped, isLitter, MOST_FILES, readHomework } from "./homework-files.js";
import { sharing, whose } from "./homework-owners.js";
import { page, part } from "./named.js";
import { ask } from "./requests.js";
import { showScreen } from "./screen.js";

const ATTEMPTS_IN_A_POST = 100;
const IDS_IN_A_POST = 500;
const FILES_AT_ONCE = 10;
const CODE_BYTES = 100_000;
const pupils = JSON.parse(part("pupils").text);
const nicknames = new Map(pupils);
const say = (words) => (part("said").textContent = words);
const inParts = (items, size) => Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));

const rows = [];
const waiting = () => rows.filter(({ isAdded }) => !isAdded);
const pupilOf = ({ menu }) => Number(menu.value) || null;
const answersToAdd = ({ attempts, theirs, tick }) => attempts.filter(({ id }) => tick.checked || !theirs.has(id));
const ready = () => waiting().filter((row) => pupilOf(row) && (answersToAdd(row).length || !row.attempts.length));
/** @type {Record<string, number[]>} */
let holders = {};
let busy = false;

function warn(row, { theirs, records, earlier, later }, files) {
  const fileOf = (place) => (files[place].pupil ? `${nicknames.get(files[place].pupil)}'s file` : files[place].fileName);
  const places = [...records.map((id) => `${nicknames.get(id) ?? "another pupil"}'s record`), ...earlier.map(fileOf)];
  const words = [
    theirs.length && `${theirs.length} of these answers ${theirs.length === 1 ? "is" : "are"} also in ${listed(places)}, and will be left out: a shared device, or a copied file.`,
    later.length && `Answers from this file turn up in ${listed(later.map(fileOf))}, which was made later.`,
  ].filter(Boolean).join(" ");
  // A tick answers the warning that it was put beside, and no other.
  if (words !== row.warned) row.tick.checked = false;
  [row.warned, row.theirs] = [words, new Set(theirs)];
  row.warning.textContent = row.tick.checked ? words.replace("will be left out", "will be added here too") : words;
  row.warning.classList.toggle("board-doubt", theirs.length > 0);
  row.tick.parentElement.hidden = !theirs.length;
}

function draw() {
  const open = waiting();
  const files = open.map((row) => ({ ...row, pupil: pupilOf(row) }));
  sharing(files, holders).forEach((shared, place) => {
    const row = open[place];
    // Until it is somebody's, the record that has its answers may be its own.
    warn(row, pupilOf(row) ? shared : { theirs: [], records: [], earlier: [], later: [] }, files);
  });
  for (const row of rows) {
    row.menu.disabled = row.tick.disabled = busy || row.isAdded;
    row.suggestion.hidden = !row.suggestion.textContent || Boolean(pupilOf(row));
  }
  const unsettled = files.filter(({ pupil }) => !pupil).length;
  part("merge").hidden = !open.length;
  part("merge").disabled = busy || !ready().length;
  part("merge").textContent = `Add ${counted(ready().length, "file")} to the records`;
  say(unsettled ? `Choose a pupil for ${counted(unsettled, "file")}, or leave ${unsettled === 1 ? "it" : "them"} out.` : "");
}

/** Asks the board whose records have the waiting answers, and redraws. Whether it answered. */
async function check() {
  const ids = new Set(waiting().flatMap(({ attempts }) => attempts.map(({ id }) => id)));
  /** @type {typeof holders} */
  const found = {};
  for (const some of inParts([...ids], IDS_IN_A_POST)) {
    const reply = await ask("POST", "board/homework/holders", { ids: some });
    if (!reply.ok) {
      draw();
      say(reply.reason);
      return false;
    }
    Object.assign(found, reply.holders);
  }
  holders = found;
  draw();
  return true;
}

/** A menu of the class holds only its chosen pupil until it is used, since 500 whole ones take half a gigabyte. */
function menuOfPupils(label) {
  const menu = make("select", { onchange: draw, required: true }, new Option("Whose is it?", ""));
  menu.setAttribute("aria-label", label);
  function fill() {
    if (menu.length > pupils.length) return;
    const chosen = Number(menu.value);
    menu.length = 1;
    menu.append(...pupils.map(([pupil, nickname]) => new Option(nickname, pupil, false, pupil === chosen)));
  }
  for (const type of ["pointerdown", "focus"]) menu.addEventListener(type, fill);
  return menu;
}

function choose(menu, pupil) {
  if (!menu.querySelector(`[value="${pupil}"]`)) menu.append(new Option(nicknames.get(pupil), pupil));
  menu.value = pupil;
}

/** @param {File} file @param {{ fault?: string, id?: string, name?: string, attempts?: object[], code?: object[] }} read */
function list(file, { fault, id, name, attempts, code }) {
  const withCode = code?.length ? ` · code from ${counted(code.length, "lesson")}` : "";
  const note = make("small", {}, fault ?? `${name ? `From “${name}”` : "No name on it"} · ${counted(attempts.length, "answer")}${withCode}`);
  const item = make("li", { className: fault ? "board-bad" : "" }, make("span", {}, make("bdi", {}, file.name), note));
  part("files").append(item);
  if (fault) return;
  const menu = menuOfPupils(`Whose is ${file.name}?`);
  const match = whose(name, pupils);
  const suggestion = make("button", { type: "button", className: "site-button", hidden: true });
  if (match?.isSure) choose(menu, match.id);
  else if (match) suggestion.textContent = `Choose ${nicknames.get(match.id)}, if that is the same child`;
  suggestion.onclick = () => {
    choose(menu, match.id);
    draw();
    menu.focus();
  };
  const [warning, tick] = [make("small"), make("input", { type: "checkbox", onchange: draw })];
  item.append(menu, make("div", { className: "board-more" }, suggestion, warning, make("label", { hidden: true }, tick, "Add them to this pupil's record too")));
  rows.push({ id, name, attempts, code, fileName: file.name, menu, note, suggestion, warning, tick, theirs: new Set(), isAdded: false });
}

async function take(all) {
  const files = all.filter((file) => !isLitter(file)).sort((a, b) => a.name.localeCompare(b.name));
  if (all.length > MOST_FILES) return say(`That is over ${MOST_FILES} files, so none has been read.`);
  say(`Reading ${counted(files.length, "file")}…`);
  // All are read before any is listed, so that the list is laid out once.
  const read = [];
  for (const some of inParts(files, FILES_AT_ONCE)) read.push(...(await Promise.all(some.map(readHomework))));
  files.forEach((file, place) => list(file, read[place]));
  await check();
  if (!files.length) say("There are no files in that.");
}

/** @returns {Promise<string[] | null>} What became of each lesson's code, or null if the board did not answer. */
async function addCode(row) {
  const notes = new Set();
  for (const lesson of row.code) {
    const isTooBig = new Blob([JSON.stringify(lesson)]).size > CODE_BYTES;
    const reply = isTooBig ? { ok: false, status: 413, reason: "It is over 100 kB." } : await ask("PUT", `board/pupils/${pupilOf(row)}/homework/${row.id}`, lesson);
    if (![204, 400, 413].includes(reply.status)) return null;
    notes.add(reply.ok ? "✓ Code added." : `A lesson's code was left out. ${reply.reason}`);
  }
  return [...notes];
}

/** The board passes over what it has already, so a file that did not all go in can be sent again. */
async function add(row, attempts) {
  const total = { new: 0, sound: 0 };
  for (const some of inParts(attempts, ATTEMPTS_IN_A_POST)) {
    const reply = await ask("PUT", `board/pupils/${pupilOf(row)}/homework`, { file: row.id, attempts: some });
    if (!reply.ok) return (row.note.textContent = `Not all added. ${reply.reason}`);
    for (const name in total) total[name] += reply[name];
  }
  const ofCode = await addCode(row);
  if (!ofCode) return (row.note.textContent = "Not all added. The board did not take the code. Try again.");
  const [damaged, others] = [attempts.length - total.sound, row.attempts.length - attempts.length];
  row.note.textContent = [
    total.new ? `✓ ${counted(total.new, "new answer")} added.` : total.sound && (ofCode.length ? "✓ No new answers." : "✓ Handed in before. Nothing new."),
    ...ofCode,
    damaged && `${counted(damaged, "damaged answer")} left out.`,
    others && `${counted(others, "shared answer")} left out.`,
  ].filter(Boolean).join(" ");
  row.isAdded = row.tick.parentElement.hidden = true;
  row.warning.textContent = "";
}

/** A file that is still on the page can then be given to the right pupil. */
function undone({ pupil, id }) {
  for (const row of rows.filter((one) => one.isAdded && one.id === id && pupilOf(one) === pupil)) {
    row.isAdded = false;
    row.menu.value = "";
    row.note.textContent = `Undone. ${row.name ? `From “${row.name}”` : "No name on it"}`;
  }
  return check();
}

part("merge").onclick = async () => {
  const warnings = () => waiting().map(({ warned }) => warned).join("\n");
  const seen = warnings();
  busy = true;
  draw();
  const isChecked = await check();
  const isAsSeen = isChecked && warnings() === seen;
  if (isAsSeen) for (const [row, attempts] of ready().map((one) => [one, answersToAdd(one)])) await add(row, attempts);
  busy = false;
  await check();
  if (!isChecked) say("The board did not answer, so nothing has been added. Try again.");
  else if (!isAsSeen) say("The records have changed, so nothing has been added. Read the warnings, and then add.");
  else if (!waiting().length) say("Done. The answers are in the pupils' records.");
};

const chooser = part("choose");
chooser.onchange = () => take([...chooser.files]).then(() => (chooser.value = ""));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  dropped(event.dataTransfer).then(take, () => say("That folder could not be read."));
});
if (page.isConnected) showScreen({ effects: { undone } });
