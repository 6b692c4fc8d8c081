// The record as a snapshot and a journal: what an answer writes, and what survives.
import { stored } from "./page.mjs";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";

const { progress } = await import("../../whist_core/table/static/device.js");

const [SNAPSHOT, JOURNAL] = ["whist-progress:/", "whist-journal:/"];
const answer = (exercise) => progress.addAttempt(exercise, { right: true, first: true });
const afterReload = () => progress.recordStore("/").read().record;
const exercises = () => Object.keys(afterReload().attempts);
const hearOfWrite = (key, newValue = stored.get(key)) => dispatchEvent(Object.assign(new Event("storage"), { key, newValue }));
const refuse = () => assert.fail("refused");

const attemptsFrom = (name, count) =>
  Array.from({ length: count }, (_, at) => ({ id: `${name}-${at}`, at, right: true, first: false, mistake: null, tests: [], kind: "answer" }));
const load = (count) => progress.merge({ format: 2, attempts: { loaded: attemptsFrom("file", count) } }, { fromFile: true });

/** What another tab writes for `count` answers. Nothing of it has reached this tab yet. */
function writtenElsewhere(count, exercise = "theirs") {
  const before = [...stored];
  progress.recordStore("/").add({ format: 2, owner: progress.owner(), attempts: { [exercise]: attemptsFrom(exercise, count) } });
  const after = new Map(stored);
  stored.clear();
  for (const item of before) stored.set(...item);
  return [SNAPSHOT, JOURNAL].map((key) => [key, after.get(key) ?? null]).filter(([key, text]) => text !== stored.get(key));
}

function answerUntilSnapshot() {
  const before = stored.get(SNAPSHOT);
  let count = 0;
  for (; stored.get(SNAPSHOT) === before && count < 1000; count++) answer("many");
  return count;
}

beforeEach(() => {
  stored.clear();
  progress.clear();
});

test("about one answer in a hundred rewrites the record, and a reload has them all", () => {
  const count = answerUntilSnapshot();
  assert.ok(count > 80 && count < 200);
  answer("many");
  progress.keep("deal:a", "one");
  progress.keep("deal:a", "two");
  assert.equal(afterReload().attempts.many.length, count + 1);
  assert.deepEqual(afterReload().kept, { "deal:a": { version: 2, value: "two" } });
});

test("a kill between the snapshot and the journal's removal loses and repeats nothing", (t) => {
  progress.keep("deal:a", "old");
  t.mock.method(localStorage, "removeItem", () => {});
  const count = answerUntilSnapshot();
  progress.keep("deal:a", "new");
  assert.ok(stored.get(JOURNAL).includes("old"));
  assert.deepEqual([afterReload().attempts.many.length, afterReload().kept["deal:a"].value], [count, "new"]);
});

test("a journal that outlives its owner is not the next pupil's", () => {
  answer("adas");
  const journal = stored.get(JOURNAL);
  progress.clear();
  assert.equal(stored.get(JOURNAL), undefined);
  stored.set(JOURNAL, journal);
  hearOfWrite(JOURNAL);
  answer("bens");
  assert.deepEqual(exercises(), ["bens"]);
});

test("an answer that another tab overwrote at the same moment is stored again", () => {
  answer("theirs");
  const theirs = stored.get(JOURNAL);
  stored.delete(JOURNAL);
  answer("ours");
  stored.set(JOURNAL, theirs);
  hearOfWrite(JOURNAL);
  assert.deepEqual(exercises(), ["theirs", "ours"]);
});

// 300 answers are too many for the journal, so they rewrite the snapshot.
for (const [loaded, theirs] of [[1, 1], [1, 300], [300, 1], [300, 300]]) {
  test(`${loaded} loaded answers outlast another tab's write of ${theirs}`, () => {
    const writes = writtenElsewhere(theirs);
    load(loaded);
    for (const [key, text] of writes) {
      if (text) stored.set(key, text);
      else stored.delete(key);
      hearOfWrite(key);
    }
    assert.deepEqual([afterReload().attempts.loaded?.length, afterReload().attempts.theirs?.length], [loaded, theirs]);
  });
}

for (const loaded of [1, 300]) {
  test(`loading ${loaded} answers loses none that a tab gave just before it closed`, () => {
    const writes = writtenElsewhere(1);
    load(loaded);
    for (const write of writes) hearOfWrite(...write);
    assert.deepEqual(exercises(), ["loaded", "theirs"]);
  });
}

test("an answer that is too old to keep is not stored again, which two tabs would do for ever", () => {
  load(600);
  const tooOld = { format: 2, owner: progress.owner(), attempts: { loaded: attemptsFrom("file", 5).slice(-1) } };
  const before = new Map(stored);
  hearOfWrite(JOURNAL, `\n${JSON.stringify(tooOld)}`);
  assert.deepEqual(stored, before);
});

test("nor is an answer of which the class has since changed the kind", () => {
  load(1);
  const asFinish = { format: 2, owner: progress.owner(), attempts: { loaded: [{ ...attemptsFrom("file", 1)[0], kind: "finish" }] } };
  const before = new Map(stored);
  hearOfWrite(JOURNAL, `\n${JSON.stringify(asFinish)}`);
  assert.deepEqual(stored, before);
});

test("a full store keeps its journal, and takes the rest when there is room", (t) => {
  answer("one");
  const full = t.mock.method(localStorage, "setItem", refuse);
  answer("two");
  assert.deepEqual([exercises(), Object.keys(progress.read().attempts), progress.isKept()], [["one"], ["one", "two"], false]);
  full.mock.restore();
  answer("three");
  assert.deepEqual([exercises(), progress.isKept()], [["one", "two", "three"], true]);
});

test("a damaged line costs no other", () => {
  answer("one");
  stored.set(JOURNAL, `${stored.get(JOURNAL)}\n{"format":2,"attem`);
  answer("two");
  assert.deepEqual(exercises(), ["one", "two"]);
});

test("a forgotten answer does not come back from the journal", () => {
  answer("one");
  progress.forget([progress.read().attempts.one[0].id]);
  hearOfWrite(SNAPSHOT);
  assert.deepEqual(exercises(), []);
});

test("a record with a journal opens as it was stored", () => {
  const sample = JSON.parse(readFileSync(new URL("../formats/samples/browser-journal-1.json", import.meta.url)));
  for (const item of Object.entries(sample)) stored.set(...item);
  const { attempts, kept } = progress.read();
  assert.deepEqual(attempts["ace-beats-king"].map(({ right }) => right), [false, true]);
  assert.deepEqual([attempts["whole-game"].length, kept["deal:a"].value], [1, "one"]);
});
