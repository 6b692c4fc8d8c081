// What the site's page makes of a worker that posts what our own Python never would.
import assert from "node:assert/strict";
import { test } from "node:test";
import { safeAnswer, safeNews } from "../../whist_core/site/static/untrusted.js";

const passed = (answer) => safeAnswer(JSON.stringify(answer));

test("a link or a picture cannot hide in a sheet, or behind a list", () => {
  const cells = [{ type: ["Link"], label: "a", to: "/" }, { type: "Picture", source: ["data:image/"], alt: "b" }, { type: "Picture", source: "/", alt: "c" }];
  const [{ rows: [row] }] = passed({ scenes: [{ type: "Sheet", rows: [cells] }] }).scenes;
  assert.deepEqual(row.map(({ type, text }) => `${type} ${text}`), ["Text a", "Text b", "Text c"]);
});

test("an ordinary reply is unchanged, to the order of its keys", () => {
  const above = ["data:image/svg+xml,", "data:application/json,{}"].map((source) => ({ source, alt: "", style: "chart", type: "Picture" }));
  const attempt = { right: true, first: true, mistake: null, tests: ["a"], kind: "answer" };
  const effects = [{ kind: "attempt", exercise: "a", attempt }, { kind: "keep", name: "a", value: { type: "Link" } }, { kind: "leave-fragment", to: "" }];
  const reply = JSON.stringify({ number: 1, error: null, effects, scene: { above, felt: null } });
  assert.equal(JSON.stringify(safeAnswer(reply)), reply);
});

test("an effect's kind and details must be plain text", () => {
  const effects = [null, { kind: ["go"] }, { kind: "constructor" }, { kind: "download", name: ["a.csv"] }, { kind: "keep", name: "a" }, { kind: "take-names", count: 1e9 }];
  assert.deepEqual(passed({ effects }).effects, []);
});

test("news of the worker replaces nothing else", () => {
  assert.deepEqual(safeNews({ percent: 5, worker: null }), { percent: 5 });
  assert.deepEqual(safeNews({ failure: { cause: "other", detail: 1 } }), { failure: { cause: "broken", detail: "1" } });
});
