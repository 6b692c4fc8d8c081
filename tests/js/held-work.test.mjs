// Work that is left unsent under a card which is then cancelled. The server is a stand-in.
import { stored } from "./page.mjs";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, mock, test } from "node:test";

const BASE = "/c/oak123/";
const DAY_MS = 86_400_000;
let send, cards, received;
mock.method(globalThis, "setTimeout", () => {});
Object.assign(document.documentElement.dataset, { base: BASE, public: "" });
Object.assign(document, { querySelector: () => null, addEventListener: (_, listener) => (send = listener) });
globalThis.fetch = async (url, { body }) => {
  const { card, token = card, attempts = [], earlier = [], fetch } = JSON.parse(body);
  if (!cards[token]) return Response.json({ reason: "Not listed." }, { status: 410 });
  const { nickname, before } = cards[token];
  received.push(...attempts.map(({ exercise }) => [token, exercise]));
  if (card) return Response.json({ token, nickname });
  cards[token].attempts = { ...cards[token].attempts, ...Object.fromEntries(attempts.map(({ exercise, ...one }) => [exercise, [one]])) };
  const record = fetch ? { format: progress.FORMAT, attempts: cards[token].attempts } : undefined;
  return Response.json({ nickname, record, own: earlier.filter((one) => one === before) });
};

const { progress } = await import("../../whist_core/table/static/device.js");
const { askToEnter, enter } = await import("../../whist_core/classroom/static/sync.js");
const { dropOldHeld } = await import("../../whist_core/classroom/static/held-work.js");

async function signIn(card, how = { keepWork: false }) {
  enter(await askToEnter("carry-on", { card }), how);
  for (let posts = 0; posts < 4; posts++) await send();
}

const exercises = () => Object.keys(progress.read().attempts);

beforeEach(() => {
  progress.clear();
  stored.clear();
  received = [];
  // The teacher has given Ada a new card and a new name, and her old name to somebody else.
  cards = { ben: { nickname: "Ben" }, new: { nickname: "Ada L", before: "cancelled" }, namesake: { nickname: "Ada" } };
  enter({ card: { token: "cancelled", nickname: "Ada" } }, { keepWork: false });
  progress.addAttempt("trumps", { right: true });
});

for (const isNoticed of [false, true]) {
  test(`it goes once, with the pupil's new card, if the device heard ${isNoticed ? "before" : "after"} they left`, async () => {
    if (isNoticed) await send();
    await signIn("ben");
    await signIn("namesake");
    assert.deepEqual(received, []);
    await signIn("new");
    assert.deepEqual([received, exercises()], [[["new", "trumps"]], ["trumps"]]);
  });
}

test("on a family's device, the record goes to its pupil and not to a namesake", async () => {
  await signIn("namesake", { keepWork: true, beside: true });
  assert.deepEqual(exercises(), []);
  await signIn("new", { keepWork: true, beside: true });
  assert.deepEqual(exercises(), ["trumps"]);
});

test("a pupil who says that it is not theirs is not given it", async () => {
  await send();
  await signIn("new");
  assert.deepEqual([received, exercises()], [[], []]);
});

for (const [days, isHeld] of [[179, true], [181, false]]) {
  test(`after ${days} days it is ${isHeld ? "still held" : "gone"}`, async (t) => {
    await signIn("ben");
    const later = Date.now() + days * DAY_MS;
    t.mock.method(Date, "now", () => later);
    dropOldHeld(BASE);
    assert.equal([...stored.values()].join().includes("trumps"), isHeld);
  });
}

test("the stored sample reaches its pupil", async () => {
  const sample = JSON.parse(readFileSync(new URL("../formats/samples/browser-held-1.json", import.meta.url)));
  const [, text] = Object.entries(sample).find(([key]) => key.startsWith("whist-held:"));
  stored.set(`whist-held:${BASE}`, text);
  cards.ben.before = JSON.parse(text)[0].token;
  await signIn("ben");
  assert.deepEqual(received, [["ben", "follow-a-spade"]]);
});
