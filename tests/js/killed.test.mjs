// A page that is killed at any write, while it migrates what a release stored, loses nothing.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

const PAGE = fileURLToPath(new URL("dying-page.mjs", import.meta.url));
const NEVER = -1;
const folder = mkdtempSync(join(tmpdir(), "whist-killed-"));
const file = join(folder, "storage.json");
after(() => rmSync(folder, { recursive: true }));

const sample = (name) => JSON.parse(readFileSync(new URL(`../formats/samples/${name}.json`, import.meta.url)));
const runUntil = (write) => spawnSync(process.execPath, [PAGE, file, write], { encoding: "utf-8" });

function opened() {
  const { status, stdout, stderr } = runUntil(NEVER);
  assert.equal(status, 0, stderr);
  const { writes, record: { attempts, kept = {} }, ...rest } = JSON.parse(stdout);
  return { writes, work: { attempts, kept, ...rest } };
}

const DEVICES = {
  "a pupil's sign-in, record, place and parcel move into their class": ["/c/oak123/", "browser-class-1"],
  "a record that is nobody's is copied into a class": ["/c/oak123/", "browser-storage-1"],
  "a record is rewritten in today's format": ["/", "browser-storage-1"],
};

for (const [what, [base, name]] of Object.entries(DEVICES)) {
  test(`killed while ${what}`, () => {
    const reset = () => writeFileSync(file, JSON.stringify({ base, storage: sample(name) }));
    reset();
    const { writes, work } = opened();
    assert.ok(writes > 1 && Object.keys(work.attempts).length);
    for (let write = 0; write < writes; write++) {
      reset();
      assert.equal(runUntil(write).stdout, "");
      assert.deepEqual(opened().work, work, `killed at write ${write}`);
    }
  });
}
