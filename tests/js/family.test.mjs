// What a table that reads its "family" is sent, and when it is out of date.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { stored } from "./page.mjs";

Object.assign(globalThis, { location: { search: "", hash: "" } });
Object.assign(document, { querySelector: () => null });
const { progress } = await import("../../whist_core/table/static/device.js");
const { linkToRecord } = await import("../../whist_core/table/static/record.js");

const scene = { id: "puzzles", reads: ["family"], shelf: "puzzles", follows: [] };
const attempt = (at, right, more) => ({ id: `id-${at}`, at, right, first: true, mistake: null, tests: [], kind: "answer", ...more });
const load = (attempts) => progress.merge({ format: 2, attempts }, { fromFile: true });
const sent = () => linkToRecord().open(scene).progress;

beforeEach(() => {
  stored.clear();
  progress.clear();
});

test("first tries and finishes under the table's id are sent, oldest first", () => {
  load({
    "puzzles-a": [attempt(3, false), attempt(4, true, { first: false })],
    "puzzles-b": [attempt(1, true, { first: false, kind: "finish" })],
    puzzles: [attempt(5, true)],
    "puzzlesque-c": [attempt(2, true)],
  });
  assert.deepEqual(sent().family, [["b", 1, true], ["a", 3, false]]);
});

test("two devices' tries come out the same whichever is loaded into the other", () => {
  const devices = [{ "puzzles-a": [attempt(1, false)], "puzzles-c": [attempt(3, true)] }, { "puzzles-b": [attempt(2, true)], "puzzles-a": [attempt(4, true)] }];
  for (const order of [devices, [...devices].reverse()]) {
    progress.clear();
    order.forEach(load);
    assert.deepEqual(sent().family, [["a", 1, false], ["b", 2, true], ["c", 3, true], ["a", 4, true]]);
  }
});

test("a try from elsewhere puts the table out of date, and its own does not", () => {
  const link = linkToRecord();
  link.open(scene);
  link.write(scene, [{ kind: "attempt", exercise: "puzzles-a", attempt: attempt(1, true) }], link.ticket());
  progress.addAttempt("another", attempt(2, true));
  assert.equal(link.isBehind(scene), false);
  progress.addAttempt("puzzles-b", attempt(3, true));
  assert.equal(link.isBehind(scene), true);
});

test("of too many tries the latest are sent, and the shelf still is", () => {
  load(Object.fromEntries(Array.from({ length: 7000 }, (_, at) => [`puzzles-${"x".repeat(40)}-${at}`, [attempt(at, true)]])));
  progress.keep("puzzles:game", "german");
  const { family, kept } = sent();
  assert.ok(family.length > 5000 && family.length < 7000);
  assert.deepEqual([family.at(-1)[1], kept["puzzles:game"].value], [6999, "german"]);
});
