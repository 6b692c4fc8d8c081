// Work that is left unsent under a card which is then cancelled. The server is a stand-in.
import { stored } from "./page.mjs";
import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";

let send, cards, received;
mock.method(globalThis, "setTimeout", () => {});
Object.assign(document.documentElement.dataset, { base: "/c/oak123/", public: "" });
Object.assign(document, { querySelector: () => null, addEventListener: (_, listener) => (send = listener) });
globalThis.fetch = async (url, { body }) => {
  const { token, nickname, attempts = [] } = JSON.parse(body);
  if (url.endsWith("join")) return Response.json({ token: "new", nickname });
  if (!cards[token]) return Response.json({ reason: "Not listed." }, { status: 410 });
  received.push(...attempts.map(({ exercise }) => [token, exercise]));
  return Response.json({ nickname: cards[token] });
};

const { progress } = await import("../../whist_core/table/static/device.js");
const { askToEnter, enter } = await import("../../whist_core/classroom/static/sync.js");

async function signIn(token, child) {
  enter({ card: { token, nickname: cards[token] }, child }, { keepWork: false });
  for (let posts = 0; posts < 4; posts++) await send();
}

beforeEach(() => {
  progress.clear();
  stored.clear();
  [cards, received] = [{ ben: "Ben", new: "Ada" }, []];
  enter({ card: { token: "cancelled", nickname: "Ada" } }, { keepWork: false });
  progress.addAttempt("trumps", { right: true });
});

for (const isNoticed of [false, true]) {
  test(`it goes once, with the pupil's new card, if the device heard ${isNoticed ? "before" : "after"} they left`, async () => {
    if (isNoticed) await send();
    await signIn("ben");
    assert.deepEqual(received, []);
    await signIn("new");
    assert.deepEqual(received, [["new", "trumps"]]);
  });
}

test("a new pupil who joins by the same nickname is not given it", async () => {
  await signIn("ben");
  await askToEnter("join", { nickname: "Ada" });
  await signIn("new");
  assert.deepEqual(received, []);
});

test("a pupil who says that it is not theirs is not given it", async () => {
  await send();
  await signIn("new", progress.chosenChild());
  assert.deepEqual(received, []);
});
