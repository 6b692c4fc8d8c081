// Finding and reading the files that pupils hand in, and telling whose each is.
import { folded as plain } from "./names.js";

const FILE_BYTES = 5_000_000;
export const MOST_FILES = 500;

/** What a folder holds that nobody put there. */
export const isLitter = ({ name }) => /^(\.|(thumbs\.db|desktop\.ini)$)/i.test(name);

async function* filesIn(entry) {
  if (entry.isFile) return yield await new Promise((resolve, reject) => entry.file(resolve, reject));
  const reader = entry.createReader();
  const more = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch; (batch = await more()).length; ) for (const inner of batch) yield* filesIn(inner);
}

/** The files dropped, with those in any folder. It stops once there are too many. */
export async function dropped({ items, files }) {
  const entries = [...items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
  if (!entries.some(({ isDirectory }) => isDirectory)) return [...files];
  const found = [];
  for (const entry of entries) {
    for await (const file of filesIn(entry)) if (found.push(file) > MOST_FILES) return found;
  }
  return found;
}

/** The `name` on it and its `attempts`, or else a `fault`. A saved progress file has no name. */
export async function readHomework(file) {
  if (file.size > FILE_BYTES) return { fault: "It is too big to be homework." };
  try {
    const { format, name, attempts } = whistProgress.migrated(JSON.parse(await file.text()));
    if (format > whistProgress.FORMAT) return { fault: "It is from a newer version of the course." };
    const all = Object.entries(attempts).flatMap(([exercise, list]) => list.map((one) => ({ ...one, exercise })));
    if (!all.length) return { fault: "It has no answers in it." };
    return { name: typeof name === "string" ? name.slice(0, 60).trim() : "", attempts: all.sort((a, b) => a.at - b.at) };
  } catch {
    return { fault: "It is damaged, or is not a file from Hand in." };
  }
}

/** The id of the one pupil whom a name can mean. "Sam Brown" can be "Sam B" or "Sam", and "Sam" can be any Sam. */
export function whose(name, pupils) {
  const parts = (text) => text.replace(/\(\d+\)$/, "").trim().split(/[\s.]+/).map(plain).filter(Boolean);
  const [first, ...rest] = parts(name);
  const namesakes = pupils.filter(([, nickname]) => first && parts(nickname)[0] === first);
  const surname = rest.at(-1) ?? "";
  const agrees = ([, nickname]) => {
    const theirs = parts(nickname).slice(1).at(-1) ?? "";
    return surname.startsWith(theirs) || theirs.startsWith(surname);
  };
  const exact = pupils.filter(([, nickname]) => plain(name) && plain(nickname) === plain(name));
  const isBare = plain(name) === first && namesakes.length > 1;
  const isNumbered = pupils.some(([, nickname]) => plain(nickname) === `${plain(name)}2`);
  const fits = exact.length && !isBare && !isNumbered ? exact : namesakes.filter(agrees);
  return fits.length === 1 ? fits[0][0] : "";
}
