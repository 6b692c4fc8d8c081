// The one module that stores a pupil's progress. Others take it from device.js, so that a page has one copy.
import { blank, changeBetween, CHARACTER, gradedId, lacks, merged, triesAt, withAttempts, withChange, withCleanGoes, withKept } from "./merging.js";
import { recordStore } from "./record-store.js";

export { accepted, FORMAT, hasCleanGo, hasKept, hasWork, migrated, starsAt, triesAt, withGamesKept, withKinds } from "./merging.js";
export { recordStore };

const jupyter = () => JSON.parse(document.getElementById("jupyter-config-data")?.text ?? "{}");
export const BASE = document.documentElement.dataset.base ?? jupyter().baseUrl ?? "/";
const CHILD_KEY = `whist-child:${BASE}`;
// More time, and more changes, than pass before a write reaches another tab.
const RACE_MS = 5_000;
const RACING_CHANGES = 50;
/** As `OWN` in display/characters.py. The first is for a pupil who has not chosen. */
const OWN_CHARACTERS = ["cat", "hedgehog", "panda", "pig"];

/** What ends the keys of all that is stored for one child. The first child's id is "". */
export const placeOf = (base, child) => `${base}${child && `#${child}`}`;

// Each child who shares the device has a record.
const stores = new Map();
const storeOf = (child) => stores.get(child) ?? stores.set(child, recordStore(placeOf(BASE, child))).get(child);

export function chosenChild() {
  try {
    return localStorage.getItem(CHILD_KEY) ?? "";
  } catch {
    return "";
  }
}

// What the browser would not store lives here, by child, until the page closes.
const unstored = new Map();
// By child, the stored record whose attempts `unstored` already has.
const lastMerged = new Map();
// The child of each owner that this page has given out.
const childOf = new Map();
// By exercise, the owner whose last try on this page was right.
const wasRight = new Map();
// This page's latest changes, each with its child. Another tab that writes at the same moment can overwrite one.
let justStored = [];

/** The record with its `owner`, which is new each time that the device passes to someone else. */
function current(child = chosenChild()) {
  const { record } = storeOf(child).read();
  if (record.owner && record.owner !== unstored.get(child)?.owner) unstored.delete(child);
  if (!unstored.has(child)) return record;
  if (record !== lastMerged.get(child)) unstored.set(child, withAttempts(unstored.get(child), record.attempts));
  lastMerged.set(child, record);
  return unstored.get(child);
}

function ownerOf(child) {
  const owner = current(child).owner ?? child;
  childOf.set(owner, child);
  return owner;
}

const announce = (detail) => dispatchEvent(new CustomEvent("whist-progress", { detail }));

// Every change starts from a fresh read, so that two tabs add to each other's work.
function change(record, detail, child = chosenChild()) {
  if (storeOf(child).replace(record)) unstored.delete(child);
  else unstored.set(child, record);
  announce(detail);
}

/** As `change`, but stores only the `attempts` and `kept` that are new, if nothing else is waiting to be stored. */
function add(news, detail, child = chosenChild()) {
  const before = current(child);
  const entry = { child, at: Date.now(), news: { ...blank(), owner: before.owner, ...news } };
  if (unstored.has(child)) return change(withChange(before, entry.news), detail, child);
  if (storeOf(child).add(entry.news)) justStored = [...justStored.slice(-RACING_CHANGES), entry];
  else unstored.set(child, withChange(before, entry.news));
  announce(detail);
}

/**
 * Storage has no lock, so of two tabs that write at once, one overwrites the other. Each hears of
 * the other's write, and stores whatever is missing of both, as the other may have closed by now.
 * @param {StorageEvent} event
 */
function restoreOverwritten(event) {
  for (const [child, store] of stores) {
    if (!store.keys.includes(event.key)) continue;
    const ours = justStored.filter((entry) => entry.child === child && Date.now() - entry.at <= RACE_MS);
    for (const news of [...store.addedBy(event), ...ours.map((entry) => entry.news)]) {
      const { record, value } = store.read();
      if (value && record.owner === news.owner && lacks(record, news)) store.add(news);
    }
  }
}

// Not `crypto.randomUUID`, which a page on plain HTTP does not have.
const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("-");

addEventListener("storage", (event) => {
  const keys = [...storeOf(chosenChild()).keys, CHILD_KEY, null];
  restoreOverwritten(event);
  if (keys.includes(event.key)) announce({ cause: "other-tab" });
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

const itemOf = ({ kept }, name) => ({ kept: { [name]: kept[name] } });

/** An answer goes to its `owner`'s record. If that has been cleared, it is only announced. */
export function addAttempt(exercise, { right, first, mistake, tests, kind = "answer", stars }, owner = ownerOf(chosenChild())) {
  const marks = { right: !!right, first: !!first, mistake: mistake ?? null, tests: tests ?? [], kind };
  const attempt = { id: gradedId(newId(), stars), at: Date.now(), ...marks };
  const child = childOf.get(owner) ?? chosenChild();
  if (owner !== ownerOf(child)) return announce({ cause: "late", exercise, attempt, owner });
  const before = current(child);
  let record = withCleanGoes(withAttempts(before, { [exercise]: [attempt] }), { [exercise]: triesAt(before, exercise) });
  // A go that was left unfinished on another device does not spoil this one.
  if (wasRight.get(exercise) === owner) record = withCleanGoes(record, { [exercise]: [attempt] });
  wasRight.set(exercise, attempt.right ? owner : null);
  const noted = record.kept === before.kept ? {} : itemOf(record, `clean:${exercise}`);
  add({ attempts: { [exercise]: [attempt] }, ...noted }, { cause: "attempt", exercise, attempt }, child);
}

export const keep = (name, value) => add(itemOf(withKept(current(), name, value), name), { cause: "keep" });

/** The id of the character that a child has chosen. It is in their record, so it follows them to other devices. */
export function character(child) {
  const chosen = current(child).kept?.[CHARACTER]?.value;
  return OWN_CHARACTERS.includes(chosen) ? chosen : OWN_CHARACTERS[0];
}

export const chooseCharacter = (id) => keep(CHARACTER, id);

/** Stores what `merged` adds to this record from another, and gives the clashes. */
export function merge(given, { fromFile = false } = {}) {
  const before = current();
  const { record, clashes } = merged(before, given, fromFile);
  const news = changeBetween(before, record);
  if (news) add(news, { cause: "merge" });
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
  if (record === before) return;
  // Or they would be taken for overwritten, and stored again.
  justStored = justStored.filter(({ news }) => !Object.values(news.attempts).flat().some(({ id }) => gone.has(id)));
  change(record, { cause: "merge" });
}

export function clear() {
  storeOf(chosenChild()).remove();
  change({ ...blank(), owner: newId() }, { cause: "clear" });
}
