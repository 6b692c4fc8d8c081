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
const hearOfWrite = (key) => dispatchEvent(Object.assign(new Event("storage"), { key }));
const refuse = () => assert.fail("refused");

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
  assert.deepEqual(exercises(), []);
});

test("a record with a journal opens as it was stored", () => {
  const sample = JSON.parse(readFileSync(new URL("../formats/samples/browser-journal-1.json", import.meta.url)));
  for (const item of Object.entries(sample)) stored.set(...item);
  const { attempts, kept } = progress.read();
  assert.deepEqual(attempts["ace-beats-king"].map(({ right }) => right), [false, true]);
  assert.deepEqual([attempts["whole-game"].length, kept["deal:a"].value], [1, "one"]);
});
