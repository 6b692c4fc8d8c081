// Names that stay in the browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { stored } from "./page.mjs";

const { nameStore, progress } = await import("../../whist_core/table/static/device.js");
const { firstRepeat, withNames } = await import("../../whist_core/table/static/private-names.js");

const sceneOf = (prompt, more) => ({ prompt, shelf: "friends", above: [], answers: [], below: [], ...more });
const BOXES = { above: [{ type: "Group", blocks: [{ type: "Names" }] }] };

beforeEach(() => stored.clear());

test("a name is put in as it was typed, and an empty one is its animal", () => {
  nameStore.change(["<b>$&", "", "K♥", "You", "👩‍👧"]);
  assert.equal(withNames(sceneOf("\uE000 \uE001 \uE002 \uE003 \uE004 \uE006", BOXES)).prompt, "<b>$& Owl K♥\u2060 You 👩‍👧 Frog");
});

test("nothing that the page sends back gets a name", () => {
  nameStore.begin("friends", ["Gran"]);
  const block = (words) => ({ key: "\uE000", value: "\uE000", to: "\uE000", label: words, options: [["\uE000", words]], rows: [[words]] });
  assert.deepEqual(withNames(sceneOf("", { below: [block("\uE000")] })).below, [block("Gran")]);
});

test("what cannot be seen is dropped, and a long name is cut", () => {
  nameStore.change([" Aunt\u00A0\t Jo\u202E\uE001\0 ", "Zoe\u0308", "🐟".repeat(20)]);
  assert.deepEqual(nameStore.latest(), ["Aunt Jo", "Zoë", "🐟".repeat(16)]);
});

test("a repeat is found in any case, and against an empty box's animal", () => {
  const refusals = [["Jo", "Al", "JO"], ["Owl", ""], ["Owl", "Fox"]].map((names) => firstRepeat(names, []));
  assert.deepEqual(refusals, [{ place: 2, reason: "Two players are called JO. Change one." }, { place: 1, reason: "Two players are called Owl. Change one." }, null]);
});

test("a person cannot take the name of a robot at the table", () => {
  assert.deepEqual(firstRepeat(["Jo", "bolt"], ["Bolt"]), { place: 1, reason: "A robot is called Bolt. Choose another name." });
  assert.equal(firstRepeat(["Jo", "bolt"], []), null);
});

test("a game keeps its names when others are typed at another table", () => {
  nameStore.begin("friends", ["Gran", "Jo"]);
  nameStore.begin("real-cards", ["Al", "Gran"]);
  assert.deepEqual([{}, BOXES, { shelf: "other" }].map((more) => withNames(sceneOf("\uE000", more)).prompt), ["Gran", "Al", "Fox"]);
});

test("a game keeps its names when another child begins one at the same table", () => {
  nameStore.begin("friends", ["Gran", "Jo"]);
  progress.chooseChild("ben");
  nameStore.begin("friends", ["Al", "Gran"]);
  assert.deepEqual(nameStore.playing("friends"), ["Al", "Gran"]);
  progress.chooseChild("");
  assert.deepEqual(nameStore.playing("friends"), ["Gran", "Jo"]);
});

test("a fresh start forgets them", () => {
  nameStore.begin("friends", ["Gran", "Jo"]);
  progress.clear();
  assert.doesNotMatch([...stored.values()].join(), /Gran/);
});

test("stored names open, and damaged ones are none", () => {
  const sample = JSON.parse(readFileSync(new URL("../formats/samples/browser-names-1.json", import.meta.url), "utf8"));
  stored.set("whist-names:/", Object.values(sample)[0]);
  assert.deepEqual([nameStore.latest(), nameStore.playing("friends")], [["Gran", "Zoë", ""], ["Gran", "Zoë", ""]]);
  for (const damaged of ["{", "null", '{"format":1,"names":[7],"playing":{}}', '{"format":1,"names":["Jo"]}']) {
    stored.set("whist-names:/", damaged);
    assert.deepEqual(nameStore.latest(), []);
  }
});
