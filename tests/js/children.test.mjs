// Which names on a shared device are one child's.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { stored } from "./page.mjs";

const { addChild, childNamed, children, isSomeoneElse, nameChild } = await import("../../whist_core/course/static/children.js");

beforeEach(() => stored.clear());

for (const [ours, typed, isOther] of [
  ["Ada", "ada", false],
  ["Ada", "Ada King", false],
  ["Zoë", "ZOE", false],
  ["Sam B", "Sam Brown", false],
  ["Sam B", "Sam S", true],
  ["Ada", "Adam", true],
]) {
  test(`${typed} is ${isOther ? "not " : ""}taken for ${ours}`, () => {
    nameChild(ours);
    assert.equal(isSomeoneElse(typed), isOther);
  });
}

test("a record with no name may be anyone's", () => assert.equal(isSomeoneElse("Ada"), false));

test("another child's own name is theirs, however like this one's it is", () => {
  nameChild("Ada King");
  addChild("Ada");
  assert.deepEqual([isSomeoneElse("Ada King"), childNamed("ada king").id], [true, ""]);
});

test("a damaged list of children is an empty one", () => {
  for (const text of ["{", "null", '{"children": 3}', '{"children": [null]}']) {
    stored.set("whist-children:/", text);
    assert.deepEqual(children(), []);
  }
});
