// Unfinished work when two records meet, and as releases stored it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { blank, merged, migrated, withKept } from "../../whist_core/table/static/merging.js";

const sample = (name) => JSON.parse(readFileSync(new URL(`../formats/samples/${name}`, import.meta.url), "utf8"));
const values = ({ kept }) => Object.values(kept).map(({ value }) => value).filter(Boolean);
const holding = (name, ...changes) => changes.reduce((record, value) => withKept(record, name, value), blank());

test("the game of format 1, and a second one, go on Knockout's shelf", () => {
  const old = sample("progress-file-1.json");
  const second = { ...old.game, seed: 99 };
  const record = migrated({ ...old, kept: { "game:99-1": { version: 1, value: second } } });
  assert.deepEqual(values(record), [second, old.game]);
  assert.ok(Object.keys(record.kept).every((name) => name.startsWith("knockout:")));
  assert.ok(!("game" in record));
});

test("other unfinished work of format 1 is unchanged", () => {
  for (const name of ["kept", "friends", "other-games"]) {
    const old = sample(`progress-file-1-${name}.json`);
    for (const [key, item] of Object.entries(old.kept)) assert.deepEqual(migrated(old).kept[key], item);
  }
});

test("a change wins over a deletion of the same version, whichever comes first", () => {
  const [changed, deleted] = [holding("deal:a", 1, 2), holding("deal:a", 1, null)];
  assert.deepEqual(values(merged(changed, deleted, false).record), [2]);
  assert.deepEqual(values(merged(deleted, changed, false).record), [2]);
  assert.deepEqual(values(merged(holding("deal:a", 1), deleted, false).record), []);
});

test("a file's different game or test is added as a copy, and replaces nothing", () => {
  for (const steps of ["moves", "answers"]) {
    for (const theirs of [{ [steps]: ["AH", "2S"] }, { [steps]: [] }, "damaged"]) {
      const ours = { [steps]: ["AH"] };
      const { record, clashes } = merged(holding("work:a", ours), holding("work:a", 1, theirs), true);
      assert.deepEqual([values(record), clashes], [[ours, theirs], []]);
      assert.match(Object.keys(record.kept)[1], /^work:a copy /);
    }
  }
});

test("loading the same game again adds nothing", () => {
  const record = holding("knockout:game", { moves: ["AH"] });
  assert.deepEqual(merged(record, record, true).record, record);
});

test("a file takes a count of questions forwards, and never back", () => {
  const loaded = (count) => values(merged(holding("practice:n", 3), holding("practice:n", count), true).record);
  assert.deepEqual([loaded(2), loaded(4)], [[3], [4]]);
});
