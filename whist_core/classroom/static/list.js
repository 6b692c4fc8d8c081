// The class list: pasting a register, checking its names, and saying who may come in.
import { counted, ignoreTaps, make } from "../device.js";
import { folded } from "../names.js";
import { part } from "./named.js";
import { MOST_COLUMNS, MOST_ROWS, peopleIn, rowsOf, sureRoles } from "./register.js";
import { ask } from "./requests.js";
import { shortened, toldApart } from "./short-names.js";

const ROLES = {
  "": "Not used",
  first: "First name",
  last: "Surname",
  "first-last": "First name, then surname",
  "last-first": "Surname, then first name",
};
const READINGS = { "first-last": "First name comes first", "last-first": "Surname comes first" };
const NAMES_IN_A_READING = 3;
const UNTOUCHABLE_MS = 400;
const inClass = [...part("roll").querySelectorAll("bdi")].map(({ textContent }) => textContent);
const [longest, most] = [part("check").dataset.longest, part("check").dataset.most].map(Number);
const say = (words) => (part("said").textContent = words);
let cells = [];
let rows = [];

/** @param {import("./register.js").Person & { name: string }} person */
function row({ line, first, middle, last, name, doubt, caution }) {
  const pasted = [first, middle, last].filter(Boolean).join(" ") || line;
  const tick = make("input", { type: "checkbox", checked: !doubt && !caution });
  // Room is left for a number, as in "Sam (2)".
  const typed = make("input", { value: [...name].slice(0, longest - 4).join(""), maxLength: longest - 4, dir: "auto" });
  typed.setAttribute("aria-label", `The board's name for ${pasted}`);
  typed.oninput = () => (tick.checked = true);
  const remark = make("small");
  const item = make("li", {}, make("label", {}, tick, make("span", {}, make("bdi", {}, pasted), remark)), typed);
  return { item, tick, remark, doubt, caution, name: () => (tick.checked ? typed.value.trim() : "") };
}

const chosen = () => rows.map(({ name }) => name()).filter(Boolean);

function check() {
  const all = [...inClass, ...chosen()].map(folded);
  for (const { tick, remark, doubt, caution, name } of rows) {
    const key = folded(name());
    const shared = all.indexOf(key) < all.lastIndexOf(key) ? "Another pupil would have this name. Change one." : "";
    remark.textContent = !tick.checked ? doubt || caution : name() ? shared : "Type a name in the box.";
  }
  const { length } = chosen();
  part("add").textContent = `Add ${counted(length, "pupil")}`;
  part("add").disabled = !length || length > most;
  say(length > most ? `That is ${length} names. A class holds ${most}.` : "");
}

/** No name is offered until some column is known to hold first names. */
function showNames() {
  const roles = [...part("columns").querySelectorAll("select")].map(({ value }) => /** @type {import("./register.js").Role} */ (value));
  const isKnown = roles.some((role) => role.includes("first"));
  rows = isKnown ? shortened(peopleIn(cells, roles), inClass).map(row) : [];
  part("names").replaceChildren(...rows.map(({ item }) => item));
  part("offered").hidden = !isKnown;
  part("which").toggleAttribute("data-asking", !isKnown);
  for (const button of part("readings").querySelectorAll("button")) button.setAttribute("aria-pressed", String(button.value === roles[0]));
  check();
}

function scrollToCheck() {
  part("check").scrollIntoView({ block: "nearest" });
  // The list has come under the finger, where the second half of a double tap would untick a pupil.
  ignoreTaps(part("check"), UNTOUCHABLE_MS);
}

/** A button for each way to read one column of whole names, with the first names that it gives. */
function readings() {
  const buttons = Object.entries(READINGS).map(([role, words]) => {
    const people = peopleIn(cells, [/** @type {import("./register.js").Role} */ (role)]);
    const names = people.map(({ first }) => first).filter(Boolean);
    if (!names.length) return null;
    const sample = names.slice(0, NAMES_IN_A_READING).join(", ") + (names.length > NAMES_IN_A_READING ? "…" : "");
    const button = make("button", { type: "button", className: "site-button", value: role }, make("bdi", {}, sample), make("small", {}, words));
    button.onclick = () => {
      part("columns").querySelector("select").value = role;
      showNames();
      scrollToCheck();
    };
    return button;
  });
  return buttons.filter(Boolean);
}

/** The pasted rows, under a menu for each column. */
function showColumns() {
  cells = rowsOf(part("pasted").value, part("is-list").checked);
  const width = cells.reduce((widest, { length }) => Math.max(widest, length), 0);
  const isTooBig = cells.length > MOST_ROWS || width > MOST_COLUMNS;
  if (isTooBig) cells = [];
  const roles = sureRoles(cells) ?? [];
  const columns = [...Array(cells.length && width).keys()];
  const menus = columns.map((column) => {
    const options = Object.entries(ROLES).map(([value, words]) => make("option", { value, selected: value === roles[column] }, words));
    const menu = make("select", {}, ...options);
    menu.setAttribute("aria-label", `Column ${column + 1}`);
    return make("th", {}, menu);
  });
  const lines = cells.map((line) => make("tr", {}, ...columns.map((column) => make("td", { dir: "auto" }, line[column] ?? ""))));
  part("columns").replaceChildren(make("thead", {}, make("tr", {}, ...menus)), make("tbody", {}, ...lines));
  const offered = width === 1 && !roles.length ? readings() : [];
  // Single names have only one reading, which the teacher must still agree to.
  if (offered.length === 1) offered[0].lastChild.textContent = "These are first names";
  part("readings").lastElementChild.replaceChildren(...offered);
  part("readings").hidden = !offered.length;
  part("columns").parentElement.hidden = part("which").querySelector("legend").hidden = offered.length > 0;
  part("which").hidden = !cells.length;
  showNames();
  if (!cells.length) say(isTooBig ? `That is over ${MOST_ROWS} rows or ${MOST_COLUMNS} columns. Paste one class's names.` : "No names were found.");
}

part("columns").onchange = showNames;
part("is-list").onchange = showColumns;

part("read").onclick = () => {
  part("is-list").checked = false;
  showColumns();
  part("is-list").parentElement.hidden = !part("offered").hidden || rowsOf(part("pasted").value, true).length === cells.length;
  part("check").hidden = false;
  part("read").classList.remove("site-gold");
  scrollToCheck();
};

part("pasted").oninput = () => {
  part("check").hidden = true;
  part("read").classList.add("site-gold");
};
part("names").oninput = check;

part("add").onclick = async () => {
  const { ok, reason } = await ask("PUT", "board/list", { names: toldApart(chosen(), inClass) });
  if (!ok) return say(reason);
  scrollTo(0, 0);
  location.reload();
};

/**
 * Stores a tick as soon as it changes, and puts it back if that fails.
 * @param {Found} tick
 * @param {(on: boolean) => [change: object, done: string]} meaning
 */
function keep(tick, meaning) {
  tick.onchange = async () => {
    const on = tick.checked;
    const [change, done] = meaning(on);
    const { ok, reason } = await ask("PUT", "board/list", change);
    if (!ok) tick.checked = !on;
    part("closed-said").textContent = ok ? done : reason;
  };
}

keep(part("closed"), (closed) => [{ closed }, closed ? "The class is closed." : "Pupils can join by themselves."]);
for (const tick of document.querySelectorAll("input[data-switch]")) {
  keep(tick, (on) => [{ switch: tick.dataset.switch, on }, `${tick.parentElement.textContent.trim()}: ${on ? "on" : "off"}.`]);
}
