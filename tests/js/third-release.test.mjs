// What only the page reads of a progress file that the third release saved. Never rewrite the sample.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import "./page.mjs";

const { progress } = await import("../../whist_core/table/static/device.js");
const { Drafts } = await import("../../whist_core/site/static/drafts.js");

const file = JSON.parse(readFileSync(new URL("../formats/samples/progress-file-2-kept.json", import.meta.url), "utf8"));
const firstLine = (code) => code.split("\n")[0];

test("it keeps a character, each finish's stars and a cell's drafts", () => {
  assert.deepEqual(progress.merge(file, { fromFile: true }), []);
  assert.equal(progress.character(), "panda");
  const stars = progress.read().attempts.ladder.map((one) => progress.starsAt({ attempts: { ladder: [one] } }, "ladder"));
  assert.deepEqual(stars, [3, 3, 1, 1, 3]);
  const cell = { name: "11db0355c9a80771", place: "11-write-a-player.ipynb your-own-player", source: "" };
  const drafts = new Drafts(cell, [cell]);
  assert.deepEqual([drafts.current(), ...drafts.aside()].map(firstLine), ["# My second try", "# My first try"]);
});
