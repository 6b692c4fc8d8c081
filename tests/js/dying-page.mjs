// A class's page whose storage is a file, and whose process is killed at a write: dying-page.mjs FILE WRITE
// It adopts what a release stored, and then keeps some code. The class knows every token, and takes no work.
import { stored } from "./page.mjs";
import { readFileSync, writeFileSync } from "node:fs";

const [file, last] = process.argv.slice(2);
const { base, storage } = JSON.parse(readFileSync(file));
for (const item of Object.entries(storage)) stored.set(...item);

let writes = 0;
for (const name of ["setItem", "removeItem"]) {
  const write = localStorage[name];
  localStorage[name] = (...given) => {
    if (writes++ === Number(last)) process.kill(process.pid, "SIGKILL");
    write(...given);
    writeFileSync(file, JSON.stringify({ base, storage: Object.fromEntries(stored) }));
  };
}

document.documentElement.dataset.base = base;
Object.assign(document, { querySelector: () => null, addEventListener() {} });
Object.defineProperty(globalThis, "sessionStorage", { value: { getItem: () => null, setItem() {} } });
globalThis.setTimeout = () => {};
globalThis.fetch = async (url, { body }) => (url.endsWith("knows") ? Response.json({ known: JSON.parse(body).tokens }) : new Promise(() => {}));

const { progress } = await import("../../whist_core/table/static/device.js");
const { adopt } = await import("../../whist_core/classroom/static/adopt.js");
const { member, parcels } = await import("../../whist_core/classroom/static/member.js");

await adopt();
const opened = { record: progress.read(), token: member.read()?.token, parcels: [...new Set(parcels.read().map((one) => JSON.stringify(one)))] };
const place = JSON.parse(stored.get(`whist-place:${base}`) ?? null);
// This is too long for the journal, so the snapshot is rewritten.
progress.keep("code:long", "#".repeat(30_000));
delete opened.record.kept?.["code:long"];
console.log(JSON.stringify({ ...opened, place, writes }));
