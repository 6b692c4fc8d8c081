// Reads the names in a pasted register. It runs in the teacher's page, so no surname leaves it.

const HEADINGS = {
  first: /^((legal|preferred|pupil'?s?|student'?s?) )?((first|given|christian|preferred|chosen) ?names?|forenames?|first|known as)$/,
  last: /^((legal|preferred|pupil'?s?|student'?s?) )?((last|family|second) ?names?|surnames?|last)$/,
  whole: /^(((pupil|student|child)'?s?|children) ?)?((full|legal) )?(names?)?$|^(surname|last name) (first ?name|first|forename)$/,
};
const NOT_A_NAME = /[\d@]|^(male|female|boy|girl|yes|no|total|present|absent)$|\b(class|register|year|teacher|mrs?|ms|miss)\b/i;

const tidy = (cell) => cell.replace(/\s+/g, " ").trim();
const isName = (cell) => /\p{L}/u.test(cell) && !NOT_A_NAME.test(cell);
const isCapitals = (word) => word.length > 2 && word === word.toUpperCase() && word !== word.toLowerCase();

/** The same for two names that a teacher would take for one. */
export const plain = (name) => name.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

function cased(name) {
  if (name !== name.toLowerCase() && !isCapitals(name)) return name;
  return name.toLowerCase().replace(/(^|[ '’-])\p{L}/gu, (start) => start.toUpperCase());
}

/** Without a list's numbers or bullets, or a spreadsheet's quotes. */
function cellsOf(line, separator) {
  const cell = new RegExp(`(?:^|${separator}) *(?:"((?:[^"]|"")*)"|([^${separator}]*))`, "g");
  const cells = [...` ${line}`.matchAll(cell)].map(([, quoted, bare]) => tidy(quoted?.replaceAll('""', '"') ?? bare));
  return cells.map((one) => one.replace(/^(\d+[.):]? |[•*–-] ?)(?=\p{L})/u, "").replace(/\.$/, ""));
}

/** One cell: "Ada", "Ada Mary King", "King, Ada" or "KING Ada". */
function fromWhole(cell, surnameFirst = false) {
  const [before, after] = cell.split(/ ?, ?/);
  if (after) return { first: after.split(" ")[0], last: before };
  const words = before.split(" ");
  const capitals = words.findIndex((word) => !isCapitals(word));
  if (capitals > 0 && words[capitals].length > 1) return { first: words[capitals], last: words[0] };
  if (words.length < 2) return { first: before, last: "" };
  return surnameFirst ? { first: words.at(-1), last: words[0] } : { first: words[0], last: words.at(-1) };
}

/** The columns of each kind, if this row is a heading. A preferred name comes before a legal one. */
function headingIn(cells) {
  const words = cells.map((cell) => tidy(cell.toLowerCase().replace(/\(s\)|[:*]/g, "").replace(/[_,]/g, " ").replace("’", "'")));
  const isPreferred = (column) => /preferred|chosen|known/.test(words[column]);
  const columns = (pattern) => [...words.keys()].filter((i) => words[i] && pattern.test(words[i])).sort((a, b) => isPreferred(b) - isPreferred(a));
  const [first, last, whole] = Object.values(HEADINGS).map(columns);
  return [...first, ...last, ...whole].length > 0 && { first, last, whole };
}

function underHeading({ first, last, whole }, rows) {
  const under = (columns, cells) => columns.map((column) => cells[column]).find(Boolean) ?? "";
  if (!first.length && !last.length) return eitherOrder(rows.map((cells) => under(whole, cells)), (cells) => [under(whole, cells)]);
  return [(cells) => {
    const given = fromWhole(under([...first, ...whole], cells));
    return [{ first: given.first, last: under(last, cells) || given.last }];
  }];
}

function eitherOrder(all, namesIn) {
  const orders = all.some((cell) => cell.includes(" ") && !cell.includes(",")) ? [false, true] : [false];
  return orders.map((surnameFirst) => (cells) => namesIn(cells).map((cell) => fromWhole(cell, surnameFirst)));
}

/** With no heading, two names on a line may be one child's, in either order, or two children's. */
function withNoHeading(rows, text, separator) {
  const names = (cells) => cells.filter((cell) => isName(cell) && !/^[a-z]$/i.test(cell));
  const lines = rows.map(names).filter((cells) => cells.length);
  const each = eitherOrder(lines.flat(), names);
  const share = (test) => lines.filter(test).length / lines.length;
  if (share((cells) => cells.length < 2) > 0.5 || (lines.length === 1 && lines[0].length > 3)) return each;
  const pair = (first, last) => (cells) => {
    const found = cells.filter(isName);
    return found.length > 1 ? [{ first: found[first].split(" ")[0], last: found[last] }] : found.map((cell) => fromWhole(cell));
  };
  const inOrder = separator === "," && /\p{L}, +\p{L}/u.test(text) ? [pair(1, 0), pair(0, 1)] : [pair(0, 1), pair(1, 0)];
  const isAList = share((cells) => cells.length > 2) > 0.5 && (separator !== "\t" || lines.length === 1);
  return isAList || share((cells) => cells.every((cell) => cell.includes(" "))) === 1 ? [...each, ...inOrder] : [...inOrder, each[0]];
}

/**
 * Each way to read the text, the likeliest first. A reading has `people`, each with a `first` and a
 * `last` name, and the lines that it has `leftOut`.
 */
export function readingsOf(text) {
  const lines = text.normalize("NFKC").split(/[\r\n]+/).filter((line) => /[\p{L}\p{N}]/u.test(line));
  const having = (mark) => lines.filter((line) => line.includes(mark)).length;
  const separator = ["\t", ";"].find((mark) => 2 * having(mark) > having(",")) ?? ",";
  let rows = lines.map((line) => cellsOf(line, separator));
  const top = rows.slice(0, 10).findIndex(headingIn);
  const heading = top >= 0 && headingIn(rows[top]);
  // Under a heading of one column, a comma is the one in "King, Ada".
  if (heading && separator === "," && rows[top].length === 1) rows = rows.map((cells) => [cells.join(", ")]);
  const body = rows.slice(top + 1);
  const ways = heading ? underHeading(heading, body) : withNoHeading(body, text, separator);
  const readings = ways.map((read) => {
    const found = body.map((cells) => (headingIn(cells) ? [] : read(cells).filter(({ first, last }) => isName(first) && isName(`${first} ${last}`))));
    const people = found.flat().map(({ first, last }) => ({ first: cased(first), last: cased(last) }));
    return { people, leftOut: lines.slice(top + 1).filter((_, i) => !found[i].length).map(tidy) };
  });
  return [...new Map(readings.map((one) => [JSON.stringify(one.people), one])).values()];
}

/** A `name` for each person, with an initial where two share a first name, and any `doubt` about adding them. */
export function shortened(people, inClass) {
  const whole = ({ first, last }) => `${plain(first)} ${plain(last)}`;
  const taken = inClass.map(plain);
  return people.map((person, place) => {
    const { first, last } = person;
    const namesakes = people.some((other) => plain(other.first) === plain(first) && whole(other) !== whole(person));
    const initialled = inClass.some((name) => / \p{L}$/u.test(name) && plain(name.slice(0, -2)) === plain(first));
    const name = last && (namesakes || initialled) ? `${first} ${[...last][0].toUpperCase()}` : first;
    const isRepeat = people.findIndex((other) => whole(other) === whole(person)) < place;
    const doubt = isRepeat ? "Listed twice" : taken.includes(plain(name)) ? "In the class already" : "";
    return { ...person, name, doubt };
  });
}

/** No two alike, here or in the class: the second "Sam B" is "Sam B (2)". */
export function toldApart(names, inClass) {
  const taken = new Set(inClass.map(plain));
  return names.map((name) => {
    let free = name;
    for (let number = 2; taken.has(plain(free)); number++) free = `${name} (${number})`;
    taken.add(plain(free));
    return free;
  });
}
