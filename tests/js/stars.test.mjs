// The stars that a record earns, through answers here and files from elsewhere.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { stored } from "./page.mjs";

const { progress } = await import("../../whist_core/table/static/device.js");
const { tally } = await import("../../whist_core/course/static/finished.js");

const scoreOf = (exercises) => tally({ dataset: { exercises } });
const stars = (exercises = "one two") => scoreOf(exercises).stars;
const answer = (exercise, ...marks) => marks.forEach((right) => progress.addAttempt(exercise, { right }));

/** From the time of each to whether it was right. */
const tries = (marks, first = false) =>
  Object.entries(marks).map(([at, right]) => ({ id: at, at: Number(at), right, first: first && !right, mistake: null, tests: [], kind: "answer" }));
const load = (attempts) => progress.merge({ ...progress.read(), attempts, kept: {} }, { fromFile: true });

beforeEach(() => {
  stored.clear();
  progress.clear();
});

for (const [clean, earned] of [[0, 1], [4, 1], [5, 2], [7, 2], [8, 3], [10, 3]]) {
  test(`${clean} of 10 right first time earns ${earned} of the stars`, () => {
    const ids = [..."abcdefghij"];
    ids.forEach((id, place) => (place < clean ? answer(id, true) : answer(id, false, true)));
    assert.equal(stars(ids.join(" ")), earned);
  });
}

test("there is no star until every exercise is done, or where there are none", () => {
  answer("one", true);
  answer("two", false);
  assert.deepEqual([stars(), scoreOf("one two").unfinished, stars("")], [0, ["two"], 0]);
});

test("an exercise may have the name of an object's method", () => {
  assert.deepEqual(scoreOf("constructor").unfinished, ["constructor"]);
  answer("constructor", true);
  assert.equal(stars("constructor"), 3);
});

test("no miss from elsewhere takes a star", () => {
  load({ one: tries({ 20: true }), two: tries({ 10: false, 20: true }) });
  assert.equal(stars(), 2);
  load({ one: tries({ 5: false }) });
  assert.equal(stars(), 2);
  // The file's own clean go counts, though this device's miss falls in the middle of it.
  load({ two: tries({ 25: false }) });
  load({ two: tries({ 1: false, 2: true, 30: true }) });
  assert.equal(stars(), 3);
});

test("a miss put right on each of two devices is no clean go", () => {
  load({ one: tries({ 1: true }), two: tries({ 10: false, 20: true }, true) });
  load({ two: tries({ 11: false, 21: true }, true) });
  assert.equal(stars(), 2);
  // A third device's miss, never put right, does not stop the pupil earning it here.
  load({ two: tries({ 12: false }, true) });
  answer("two", false, true);
  assert.equal(stars(), 2);
  answer("two", true);
  assert.equal(stars(), 3);
});

test("a clean go outlasts the tries that are kept", () => {
  load({ one: tries({ 1: true }), two: tries({ 1: false, 2: true, 3: true }) });
  answer("two", ...Array(510).fill(false));
  assert.equal(stars(), 3);
});

test("a long list keeps the first attempt, the first right one and the latest", () => {
  for (let n = 0; n < 550; n++) progress.addAttempt("drill", { right: n % 7 === 5, mistake: `${n}` });
  const kept = progress.read().attempts.drill.map(({ mistake }) => Number(mistake));
  assert.deepEqual(kept, [0, 5, ...Array.from({ length: 500 }, (_, n) => n + 50)]);
});

const finish = (exercise, stars) => progress.addAttempt(exercise, { right: true, kind: "finish", stars });

/** The record of another device, on which `work` was done. */
function elsewhere(work) {
  work();
  const record = structuredClone(progress.read());
  progress.clear();
  return record;
}

test("a lesson of one graded exercise has the stars of its best finish", () => {
  assert.deepEqual([1, 1, 2, 1, 3, 2].map((earned) => (finish("game", earned), stars("game"))), [1, 1, 2, 2, 3, 3]);
});

test("in a longer lesson, two stars are a clean go and one is not, however often", () => {
  answer("one", true);
  [1, 1, 1].forEach((earned) => finish("two", earned));
  assert.deepEqual([stars(), scoreOf("one two").missed], [2, ["two"]]);
  finish("two", 2);
  assert.deepEqual([stars(), scoreOf("one two").missed], [3, []]);
});

for (const [ours, theirs, best] of [[1, 1, 1], [1, 2, 2], [3, 1, 3], [undefined, 1, 3], [1, undefined, 3]]) {
  test(`finishes of ${ours ?? "ungraded"} and ${theirs ?? "ungraded"} stars merge to ${best}, by class, file or homework`, () => {
    const records = [ours, theirs].map((earned) => elsewhere(() => finish("game", earned)));
    for (const order of [records, [...records].reverse()]) {
      for (const [fromFile, less] of [[false, {}], [true, {}], [false, { kept: {} }]]) {
        progress.clear();
        order.forEach((record) => progress.merge({ ...record, ...less }, { fromFile }));
        assert.equal(stars("game"), best);
      }
    }
  });
}

test("the best finish outlasts the tries that are kept", () => {
  [1, 3, ...Array(510).fill(1)].forEach((earned) => finish("game", earned));
  assert.deepEqual([stars("game"), progress.read().attempts.game.length], [3, 502]);
});

test("an old finish keeps its stars at an exercise that is now marked", () => {
  answer("one", true);
  finish("two");
  answer("two", false, true);
  assert.equal(stars(), 3);
});
