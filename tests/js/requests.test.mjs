// What a page makes of each kind of reply.
import "./page.mjs";
import assert from "node:assert/strict";
import { mock, test } from "node:test";

mock.method(globalThis, "setTimeout", () => {});
document.querySelector = () => null;
const { ask, askMyClasses } = await import("../../whist_core/classroom/static/requests.js");

const answerWith = (reply) => mock.method(globalThis, "fetch", async () => reply).mock;
const typed = (type, more) => new Response("text", { headers: { "Content-Type": type, ...more } });

test("a refusal gives the server's reason", async () => {
  answerWith(Response.json({ reason: "The class is full." }, { status: 409 }));
  assert.deepEqual(await ask("POST", "class/join", {}), { ok: false, status: 409, reason: "The class is full." });
});

test("a network's own sign-in page is no answer, and is not saved as a backup", async () => {
  for (const asking of [() => ask("POST", "class/work", {}), () => askMyClasses("GET", "oak123/backup")]) {
    answerWith(typed("text/html"));
    const { ok, status, file } = await asking();
    assert.deepEqual([ok, status, file], [false, 0, undefined]);
  }
});

test("an export comes with its name", async () => {
  answerWith(typed("text/csv; charset=utf-8", { "Content-Disposition": 'attachment; filename="whist-results.csv"' }));
  const { file, name } = await ask("GET", "board/results.csv");
  assert.deepEqual([await file.text(), name], ["text", "whist-results.csv"]);
});

test("only the teacher's routes are sent a proof", async () => {
  localStorage.setItem("whist-proof", "secret");
  const fetched = answerWith(new Response(null, { status: 204 }));
  await Promise.all([ask("POST", "class/work", {}), ask("PUT", "board/list", {}), askMyClasses("GET", "list")]);
  assert.deepEqual(fetched.calls.map((call) => call.arguments[1].headers["X-Whist-Proof"]), ["", "secret", "secret"]);
});
