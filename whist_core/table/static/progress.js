// The one module that stores a pupil's progress. Others take it from device.js, so that a page has one copy.
import { blank, checked, FORMAT, merged, migrated, withAttempts, withCleanGoes, withKept } from "./merging.js";

export { FORMAT, hasCleanGo, hasKept, hasWork, migrated, withGamesKept, withKinds } from "./merging.js";

const jupyter = () => JSON.parse(document.getElementById("jupyter-config-data")?.text ?? "{}");
const BASE = document.documentElement.dataset.base ?? jupyter().baseUrl ?? "/";
const CHILD_KEY = `whist-child:${BASE}`;
// Each child who shares the device has a record. The first child's id is "".
const keyOf = (child) => `whist-progress:${BASE}${child && `#${child}`}`;

export function chosenChild() {
  try {
    return localStorage.getItem(CHILD_KEY) ?? "";
  } catch {
    return "";
  }
}

// What the browser would not store lives here, by child, until the page closes.
const unstored = new Map();
// The child of each owner that this page has given out.
const childOf = new Map();
// By exercise, the owner whose last try on this page was right.
const wasRight = new Map();
// Every table asks at every change, and a record can be a megabyte.
let parsed = { text: null, value: null, record: blank() };

function stored(child) {
  try {
    const text = localStorage.getItem(keyOf(child));
    if (text !== parsed.text) parsed = { text, ...checked(migrated(JSON.parse(text))) };
  } catch {
    parsed = { text: null, ...checked(null) };
  }
  return parsed;
}

/** The record with its `owner`, which is new each time that the device passes to someone else. */
function current(child = chosenChild()) {
  const { record } = stored(child);
  if (record.owner && record.owner !== unstored.get(child)?.owner) unstored.delete(child);
  return unstored.has(child) ? withAttempts(unstored.get(child), record.attempts) : record;
}

function ownerOf(child) {
  const owner = current(child).owner ?? child;
  childOf.set(owner, child);
  return owner;
}

function store(record, child) {
  // A later version's record is not ours to overwrite.
  if (stored(child).value?.format > FORMAT) return false;
  try {
    localStorage.setItem(keyOf(child), JSON.stringify(record));
    return true;
  } catch {
    return false;
  }
}

const announce = (detail) => dispatchEvent(new CustomEvent("whist-progress", { detail }));

// Every change starts from a fresh read, so that two tabs add to each other's work.
function change(record, detail, child = chosenChild()) {
  if (store(record, child)) unstored.delete(child);
  else unstored.set(child, record);
  announce(detail);
}

// Not `crypto.randomUUID`, which a page on plain HTTP does not have.
const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("-");

addEventListener("storage", ({ key }) => {
  if ([keyOf(chosenChild()), CHILD_KEY, null].includes(key)) announce({ cause: "other-tab" });
});

export const owner = () => ownerOf(chosenChild());

/** Opens that child's record, in every tab. Throws if the browser will not store the choice. */
export function chooseChild(child) {
  localStorage.setItem(CHILD_KEY, child);
  announce({ cause: "child" });
}

/** The record, which the caller must not change. */
export function read(child) {
  const { owner, ...record } = current(child);
  return record;
}

/** False once the browser has refused to store a change. */
export const isKept = () => !unstored.size;

/** An answer goes to its `owner`'s record. If that has been cleared, it is only announced. */
export function addAttempt(exercise, { right, first, mistake, tests, kind = "answer" }, owner = ownerOf(chosenChild())) {
  const marks = { right: !!right, first: !!first, mistake: mistake ?? null, tests: tests ?? [], kind };
  const attempt = { id: newId(), at: Date.now(), ...marks };
  const child = childOf.get(owner) ?? chosenChild();
  if (owner !== ownerOf(child)) return announce({ cause: "late", exercise, attempt, owner });
  const before = current(child);
  let record = withCleanGoes(withAttempts(before, { [exercise]: [attempt] }), before.attempts);
  // A go that was left unfinished on another device does not spoil this one.
  if (wasRight.get(exercise) === owner) record = withCleanGoes(record, { [exercise]: [attempt] });
  wasRight.set(exercise, attempt.right ? owner : null);
  change(record, { cause: "attempt", exercise, attempt }, child);
}

export const keep = (name, value) => change(withKept(current(), name, value), { cause: "keep" });

/** Stores what `merged` makes of this record and another, and gives the clashes. */
export function merge(given, { fromFile = false } = {}) {
  const before = current();
  const { record, clashes } = merged(before, given, fromFile);
  // Writing back an unchanged record could undo an answer that another tab is storing just now.
  if (JSON.stringify(record) !== JSON.stringify(before)) change(record, { cause: "merge" });
  return clashes;
}

/** Removes the attempts with these ids, and any note of a clean go that rested on them. */
export function forget(ids) {
  const [gone, before] = [new Set(ids), current()];
  let record = before;
  for (const [exercise, list] of Object.entries(before.attempts)) {
    const left = list.filter(({ id }) => !gone.has(id));
    if (left.length === list.length) continue;
    record = { ...record, attempts: { ...record.attempts, [exercise]: left } };
    if (!left.length) delete record.attempts[exercise];
    if (record.kept?.[`clean:${exercise}`]?.value) record = withKept(record, `clean:${exercise}`, null);
  }
  if (record !== before) change(record, { cause: "merge" });
}

export function clear() {
  try {
    localStorage.removeItem(keyOf(chosenChild()));
  } catch {
    // Storage is blocked, so it holds nothing.
  }
  change({ ...blank(), owner: newId() }, { cause: "clear" });
}
