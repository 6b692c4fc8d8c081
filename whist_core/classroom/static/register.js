// Reads a pasted register into rows, and the rows into people. It runs in the teacher's page, so no
// surname leaves it. It never guesses which names are first names: the headings or the teacher say.
import Papa from "./vendor/papaparse.min.js";

/** @typedef {"" | "first" | "last" | "first-last" | "last-first"} Role What a column holds. */
/**
 * One for each row. With a `doubt` or a `caution`, it is not added unless the teacher says so.
 * @typedef {{ line: string, first: string, middle: string, last: string, doubt: string, caution: string }} Person
 */

export const MOST_ROWS = 1000;
export const MOST_COLUMNS = 300;
const LONGEST_CELL = 200;

const WHOSE = "(?:(?:legal|preferred|pupil'?s?|student'?s?|child'?s?) )*";
const FIRST = `${WHOSE}(?:(?:first|given|christian|preferred|chosen) ?names?|forenames?|known as)`;
const LAST = `${WHOSE}(?:(?:last|family|second) ?names?|surnames?)`;
const HEADINGS = Object.entries({
  first: `${FIRST}|first`,
  last: `${LAST}|last`,
  "first-last": `(?:${FIRST}|first) (?:and )?(?:${LAST}|last)`,
  "last-first": `(?:${LAST}|last) (?:and )?(?:${FIRST}|first)`,
  "either order": `${WHOSE}(?:full ?)?names?(?: of .*)?|pupils?|students?|children`,
}).map(([holds, pattern]) => ({ holds, pattern: new RegExp(`^(?:${pattern})$`) }));

const BRACKETS = /[([][^()[\]\n]{0,200}[)\]]/g;
const NOT_A_PUPIL = /[@="]|(^| )(class|register|year|teacher|total|mrs?|ms|miss)([ .:]|$)/i;
const STARTS_A_SURNAME = /^(al|bin|da|de|del|della|den|der|di|dos|du|el|la|le|mac|mc|st\.?|ten|ter|van|von)$/i;

/** @type {(word: string) => boolean} */
const isCapitals = (word) => word.length > 2 && word === word.toUpperCase() && word !== word.toLowerCase();

/**
 * The cells of every line that is not blank. As a `list`, each cell is a row of its own.
 * @param {string} text
 * @param {boolean} [list]
 * @returns {string[][]}
 */
export function rowsOf(text, list = false) {
  // A comma in a note, as in "Sam (EAL, SEN)", starts no column.
  const lines = text.replace(BRACKETS, (note) => note.replace(/[,;]/g, " ")).split(/\r\n|[\r\n\v\u2028]/);
  const having = (mark) => lines.filter((line) => line.includes(mark)).length;
  // Papa Parse would take the commas of "King, Ada" for the separator.
  const delimiter = ["\t", ";"].find((mark) => 2 * having(mark) > having(",")) ?? ",";
  const parse = (fastMode) => Papa.parse(lines.join("\n"), { delimiter, newline: "\n", fastMode });
  // A stray quote would swallow the lines after it. Fast mode takes quotes for plain text.
  const quoted = parse(false);
  const swallows = quoted.errors.length || quoted.data.flat().some((cell) => cell.includes("\n") && cell.includes("\t"));
  const rows = (swallows ? parse(true) : quoted).data;
  const listed = () => rows.flat().flatMap((cell) => cell.split(/(?:^| )(?:and|&) |;/).map((name) => [name]));
  const tidy = (cell) => cell.slice(0, LONGEST_CELL).normalize("NFKC").replace(/\s+/g, " ").trim();
  return (list ? listed() : rows).map((cells) => cells.map(tidy)).filter((cells) => cells.some(Boolean));
}

/**
 * What each cell says that its column holds, or null if this row is no heading.
 * @param {string[]} cells
 * @returns {string[] | null}
 */
function headingIn(cells) {
  const words = cells.map((cell) => cell.toLowerCase().replace(BRACKETS, "").replace(/[\s_,/&:*-]+/g, " ").replace("’", "'").trim());
  const roles = words.map((word) => HEADINGS.find(({ pattern }) => pattern.test(word))?.holds ?? "");
  // By itself, Last is somebody's surname.
  const isSure = roles.some((role, column) => role && !/^(first|last)$/.test(words[column]));
  return isSure || (roles.includes("first") && roles.includes("last")) ? roles : null;
}

/**
 * The place of the row of headings, or -1. One that says which names are first beats a title such as "Pupils".
 * @param {string[][]} rows
 */
function headingRow(rows) {
  const headings = rows.map(headingIn);
  const telling = headings.findIndex((roles) => roles?.some((role) => role.includes("first")));
  return telling >= 0 ? telling : headings.findIndex(Boolean);
}

/**
 * A cell less its numbering, notes and class: "3. Sam Brown (EAL) 5B" is "Sam Brown".
 * @param {string} [cell]
 */
function nameIn(cell = "") {
  const bare = cell.replace(BRACKETS, " ").replace(/^(\d+[.):]|[•*–-]) ?/, "").replace(/([([]| [–—-] ).*/, "");
  const words = bare.replaceAll(",", ", ").split(" ").filter((word) => /\p{L}/u.test(word) && !/\d/.test(word));
  return words.join(" ").replace(/[.,;*]+$/, "");
}

/**
 * The role of each column if there is no doubt of it, or else null.
 * @param {string[][]} rows
 * @returns {Role[] | null}
 */
export function sureRoles(rows) {
  const top = headingRow(rows);
  const heading = top < 0 ? ["either order"] : headingIn(rows[top]);
  const body = rows.slice(top + 1).filter((cells) => !headingIn(cells));
  // Rows that are wider than their headings may not lie under them.
  if (body.some((cells) => cells.slice(heading.length).some(Boolean))) return null;
  const roles = /** @type {Role[]} */ (heading.map((role) => (role === "either order" ? "" : role)));
  if (roles.some((role) => role.includes("-")) || (roles.includes("first") && roles.includes("last"))) return roles;
  const column = heading.indexOf(heading.includes("first") ? "first" : "either order");
  if (column < 0) return null;
  const names = body.map((cells) => nameIn(cells[column])).filter((name) => name && !NOT_A_PUPIL.test(name));
  const giving = (role) => roles.map((other, place) => (place === column ? role : other));
  // Only a heading can say that single names are not surnames.
  if (heading[column] === "first" && names.every((name) => /^\S+( \p{Lu})?$/u.test(name))) return giving("first-last");
  return top >= 0 && names.length && names.every((name) => name.includes(",")) ? giving("last-first") : null;
}

/**
 * Both names from one cell. A comma, as in "King, Ada", or capitals, as in "KING Ada", say where the surname ends.
 * @param {string} name
 * @param {boolean} surnameFirst
 */
function split(name, surnameFirst) {
  const [before, after] = name.split(", ");
  if (after) return { first: after, last: before };
  const words = name.split(" ");
  if (words.length < 2) return surnameFirst ? { last: name } : { first: name };
  if (!surnameFirst) return { first: words[0], middle: words.slice(1, -1).join(" "), last: words.at(-1) };
  const lowerCase = words.findIndex((word) => word !== word.toUpperCase());
  const afterCapitals = words.slice(0, Math.max(lowerCase, 0)).some(isCapitals) ? lowerCase : 0;
  const afterSurname = 1 + words.slice(0, -2).concat("").findIndex((word) => !STARTS_A_SURNAME.test(word));
  const start = afterCapitals || afterSurname;
  const caution = !afterCapitals && words.length - start > 1 ? "Take any surname out of the box, and tick." : "";
  return { first: words.slice(start).join(" "), last: words.slice(0, start).join(" "), caution };
}

/** @param {string} [name] */
function cased(name = "") {
  if (name !== name.toLowerCase() && !isCapitals(name)) return name;
  return name.toLowerCase().replace(/(^|[ '’-])\p{L}/gu, (start) => start.toUpperCase());
}

/**
 * @param {string[][]} rows
 * @param {Role[]} roles
 * @returns {Person[]}
 */
export function peopleIn(rows, roles) {
  const top = headingRow(rows);
  const isPreferred = (column) => /preferred|chosen|known/i.test(rows[top]?.[column] ?? "");
  const columns = [...roles.keys()].sort((a, b) => Number(isPreferred(b)) - Number(isPreferred(a)));
  const under = (role, cells) => columns.map((column) => roles[column] === role && nameIn(cells[column])).find(Boolean) ?? "";
  const filled = (cells) => cells.reduce((width, cell, column) => (cell ? column + 1 : width), 0);
  const usualWidth = rows.slice(top + 1).map((cells) => cells.length).sort((a, b) => a - b)[(rows.length - top - 2) >> 1];
  let underOtherHeadings = false;

  const read = (cells, place) => {
    const heading = headingIn(cells);
    if (heading?.some((role) => role.includes("first"))) underOtherHeadings = `${heading}` !== `${headingIn(rows[top])}`;
    if (heading) return { doubt: "A heading" };
    if (place < top) return { doubt: "Above the headings" };
    if (underOtherHeadings) return { doubt: "Under different headings. Paste these by themselves." };
    if (cells.some((cell, column) => roles[column] && NOT_A_PUPIL.test(cell.replace(BRACKETS, "")))) return { doubt: "This does not look like a pupil" };
    // A wider row may have a surname where the others have a first name.
    if (filled(cells) > Math.max(usualWidth, rows[top]?.length ?? 0)) return { doubt: "Not laid out like the other rows" };
    const [given, backwards] = [under("first", cells), under("last-first", cells)];
    const whole = split(backwards || under("first-last", cells), Boolean(backwards));
    const last = under("last", cells) || whole.last;
    if (!given) return whole.first ? { ...whole, last } : { doubt: "No first name" };
    // A first name is taken whole only if the surname is known to be elsewhere.
    if (!last) return split(given, false);
    return { first: given.endsWith(` ${last}`) ? given.slice(0, -last.length - 1) : given, last };
  };

  return rows.map((cells, place) => {
    const { first, middle, last, doubt = "", caution = "" } = read(cells, place);
    return { line: cells.filter(Boolean).join(", "), first: cased(first), middle: cased(middle), last: cased(last), doubt, caution };
  });
}
