// The character that a pupil chooses, which is kept in their record.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { stored } from "./page.mjs";

const { progress } = await import("../../whist_core/table/static/device.js");

const recordWith = (value, version = 1) => ({ format: progress.FORMAT, attempts: {}, kept: { "character:chosen": { version, value } } });

beforeEach(() => {
  stored.clear();
  progress.clear();
});

test("each child has their own, and is the cat until they choose", () => {
  progress.chooseCharacter("panda");
  progress.chooseChild("ben");
  assert.deepEqual([progress.character(), progress.character("")], ["cat", "panda"]);
});

test("choosing one is not work", () => {
  progress.chooseCharacter("pig");
  assert.equal(progress.hasWork(progress.read()), false);
});

test("a file gives one to a pupil who has none, and never asks about it", () => {
  assert.deepEqual([progress.merge(recordWith("pig"), { fromFile: true }), progress.character()], [[], "pig"]);
  assert.deepEqual([progress.merge(recordWith("panda", 9), { fromFile: true }), progress.character()], [[], "pig"]);
});

test("a later choice comes from the class", () => {
  progress.chooseCharacter("pig");
  progress.merge(recordWith("hedgehog", 2));
  assert.equal(progress.character(), "hedgehog");
});

test("one that is not a pupil's is the cat", () => {
  for (const [version, value] of ["fox", "dragon", { id: "pig" }].entries()) {
    progress.merge(recordWith(value, version + 1));
    assert.equal(progress.character(), "cat");
  }
});
