// Keeping the screen on, with a stand-in for the browser's lock.
import assert from "node:assert/strict";
import { test } from "node:test";
import "./page.mjs";

const { wakeLock } = await import("../../whist_core/table/static/wake-lock.js");

const browserHas = (wakeLock) => Object.defineProperty(globalThis, "navigator", { value: { wakeLock }, configurable: true });

test("one lock is held while it is wanted, and again after the browser has taken it", async () => {
  const locks = [];
  browserHas({
    async request() {
      locks.push({ released: false, release() { this.released = true; } });
      return locks.at(-1);
    },
  });
  const stayAwake = wakeLock();
  const held = () => locks.map(({ released }) => !released);
  await Promise.all([stayAwake(true), stayAwake(true)]);
  assert.deepEqual(held(), [true]);
  locks[0].release();
  await stayAwake(true);
  assert.deepEqual(held(), [false, true]);
  await stayAwake(false);
  assert.deepEqual(held(), [false, false]);
});

test("a browser that refuses, or has no lock, raises nothing", async () => {
  for (const lock of [undefined, { request: () => Promise.reject(new Error("Low battery")) }]) {
    browserHas(lock);
    await assert.doesNotReject(wakeLock()(true));
  }
});
