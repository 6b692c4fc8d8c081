// Each way in which a class can meet what a released device stored. The server is a stand-in.
import { stored } from "./page.mjs";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, mock, test } from "node:test";

const BASE = "/c/oak123/";
const DEVICE = JSON.parse(readFileSync(new URL("../formats/samples/browser-class-1.json", import.meta.url)));
const [ada, sam] = [JSON.parse(DEVICE["whist-pupil:/"]).token, JSON.parse(DEVICE["whist-unsent:/"])[0].token];
let known, asked, meanwhile;

// With no timers nothing is sent, so parcels stay to be looked at.
mock.method(globalThis, "setTimeout", () => {});
document.documentElement.dataset.base = BASE;
Object.assign(document, { querySelector: () => null, addEventListener() {} });
Object.defineProperty(globalThis, "sessionStorage", { value: localStorage });
globalThis.fetch = async (url, { body }) => {
  if (!url.endsWith("knows")) return new Promise(() => {});
  asked += 1;
  meanwhile();
  return known ? Response.json({ known: JSON.parse(body).tokens.filter((token) => known.includes(token)) }) : Response.error();
};

const { progress } = await import("../../whist_core/table/static/device.js");
const { adopt } = await import("../../whist_core/classroom/static/adopt.js");
const { adoptDraft } = await import("../../whist_core/classroom/static/adopt-draft.js");
const { member, parcels } = await import("../../whist_core/classroom/static/member.js");
const { askToEnter } = await import("../../whist_core/classroom/static/sync.js");

const atTheRoot = () => Object.fromEntries(Object.keys(DEVICE).map((key) => [key, stored.get(key)]));
const exercises = () => Object.keys(progress.read().attempts);
const waiting = () => parcels.read().map(({ token, attempts }) => [token, ...attempts.map((one) => one.exercise)]);

beforeEach(() => {
  stored.clear();
  for (const item of Object.entries(DEVICE)) stored.set(...item);
  [known, asked, meanwhile] = [[ada, sam], 0, () => {}];
});

test("only the parcels that the class knows are moved, and it is asked once", async () => {
  known = [sam];
  await adopt();
  await adopt();
  assert.deepEqual([waiting(), exercises(), member.read(), asked], [[[sam, "follow-a-spade"]], [], null, 1]);
  assert.deepEqual(atTheRoot(), { ...DEVICE, "whist-unsent:/": "[]" });
});

test("with no connection nothing moves until the next try", async () => {
  known = null;
  await adopt();
  assert.deepEqual(atTheRoot(), DEVICE);
  known = [ada];
  await adopt();
  assert.deepEqual([member.read().token, exercises()], [ada, ["beat-the-jack"]]);
});

test("two tabs at once move it once", async () => {
  await Promise.all([adopt(), adopt()]);
  assert.deepEqual([waiting(), progress.read().attempts["beat-the-jack"].length], [[[sam, "follow-a-spade"]], 1]);
});

test("a pupil who has signed in again gets their record", async () => {
  member.write({ token: ada });
  progress.addAttempt("today", { right: true });
  await adopt();
  assert.deepEqual(exercises(), ["today", "beat-the-jack"]);
});

test("if someone else is signed in, the record becomes a parcel", async () => {
  member.write({ token: "bea" });
  await adopt();
  assert.deepEqual([member.read().token, exercises(), waiting()[1]], ["bea", [], [ada, "beat-the-jack"]]);
});

test("a record with no member is copied once, and stays", async () => {
  stored.delete("whist-pupil:/");
  await adopt();
  assert.deepEqual(exercises(), ["beat-the-jack"]);
  progress.clear();
  await adopt();
  assert.deepEqual([exercises(), stored.get("whist-progress:/")], [[], DEVICE["whist-progress:/"]]);
});

test("a record from a newer version stays, and the parcels move", async () => {
  stored.set("whist-progress:/", '{"format":99}');
  await adopt();
  assert.deepEqual([waiting().length, stored.get("whist-progress:/")], [1, '{"format":99}']);
});

// These two leave the page changed, so they come last.
test("someone who is joining just then is not given the record", async () => {
  meanwhile = () => askToEnter("join", { nickname: "Bea" });
  await adopt();
  assert.deepEqual([member.read(), exercises(), waiting()[1]], [null, [], [ada, "beat-the-jack"]]);
});

test("nothing is removed if the browser will not store the copy", async (t) => {
  t.mock.method(localStorage, "setItem", (key, text) => (key.endsWith(BASE) ? assert.fail("full") : stored.set(key, text)));
  await adopt();
  assert.deepEqual(atTheRoot(), DEVICE);
});

test("a teacher's half-made puzzle moves to the first board, and never replaces a later one", () => {
  const teachers = JSON.parse(readFileSync(new URL("../formats/samples/browser-teacher-1.json", import.meta.url)));
  const draftAt = (base) => progress.recordStore(base).read().record.kept["puzzle:draft"]?.value;
  stored.set("whist-progress:/", teachers["whist-progress:/"]);
  const draft = draftAt("/");
  adoptDraft();
  assert.match(draft.file, /KH/);
  assert.deepEqual([draftAt(BASE), draftAt("/")], [draft, undefined]);

  stored.set("whist-progress:/", teachers["whist-progress:/"]);
  progress.keep("puzzle:draft", null);
  adoptDraft();
  assert.equal(draftAt(BASE), null);
});
