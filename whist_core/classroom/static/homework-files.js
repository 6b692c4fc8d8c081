// Finding and reading the files that pupils hand in.
import { progress } from "../device.js";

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

/** Enough to tell two files of one pupil apart. `crypto.subtle` is missing on plain HTTP. */
const checksum = (text) => [...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.codePointAt(0)) >>> 0, 0).toString(36);

/** The `name` on it, if any, its `attempts`, its `code` and an `id` that is the same for every copy. Or else a `fault`. */
export async function readHomework(file) {
  if (file.size > FILE_BYTES) return { fault: "It is too big to be homework." };
  if (/\.ipynb$/i.test(file.name)) return { fault: "It is a notebook. Put it in the hand-ins folder of the Coursework notebook." };
  try {
    const { format, name, attempts, code = [] } = progress.migrated(JSON.parse(await file.text()));
    if (format > progress.FORMAT) return { fault: "It is from a newer version of the course." };
    const all = Object.entries(attempts).flatMap(([exercise, list]) => list.map((one) => ({ ...one, exercise })));
    if (!Array.isArray(code)) throw new TypeError("Code is a list of lessons.");
    if (!all.length && !code.length) return { fault: "It has no answers in it." };
    all.sort((a, b) => a.at - b.at);
    const ofCode = code.length ? `${checksum(JSON.stringify(code))}-` : "";
    const id = `${ofCode}${all.length}-${all.at(-1)?.id ?? "none"}`.replace(/[^A-Za-z0-9-]/g, "").slice(0, 100);
    return { id, name: typeof name === "string" ? name.slice(0, 60).trim() : "", attempts: all, code };
  } catch {
    return { fault: "It is damaged, or is not a file from Hand in." };
  }
}
