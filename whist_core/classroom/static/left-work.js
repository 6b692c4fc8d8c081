// Sends the work that is waiting on this device for any pupil but the page's own, in any of a school's classes.
import { dropOldHeld } from "./held-work.js";
import { classes, isHere, pupils, recordOf } from "./household.js";
import { memberAt, parcelsAt, update } from "./member.js";
import { ask } from "./requests.js";
import { GONE, hasWork, markOf, sendParcel, split, workIn } from "./unsent.js";

const RETRY_MS = 30_000;
let timer, busy, again;

/**
 * The class passes over whatever it has already.
 * @param {import("./household.js").Pupil} pupil
 * @returns {Promise<boolean>} Whether there is no need to try again.
 */
async function sendRecord({ base, child, token }) {
  // Read again, since an earlier post has taken time.
  const pupil = { ...memberAt(base, child).read(), base, child };
  const record = recordOf(pupil);
  if (pupil.token !== token || pupil.sent === markOf(record)) return true;
  for (let work = workIn(record); hasWork(work); ) {
    const [batch, rest] = split(work);
    const { status } = await ask("POST", "class/work", { token, ...batch, sent: Date.now() }, base);
    if (status !== 200) return status === GONE;
    work = rest;
  }
  update(token, { sent: markOf(record) }, memberAt(base, child));
  return true;
}

/** @param {string} base */
async function sendParcels(base) {
  while (parcelsAt(base).read().length) if (!(await sendParcel(base))) return false;
  return true;
}

async function sendAll() {
  if (busy) return void (again = true);
  [busy, again] = [true, false];
  clearTimeout(timer);
  const done = [];
  for (const pupil of pupils().filter((one) => !isHere(one))) done.push(await sendRecord(pupil));
  // sync.js sends the parcels of the page's own class.
  for (const base of classes().filter((one) => one !== document.documentElement.dataset.base)) done.push(await sendParcels(base));
  busy = false;
  if (again || done.includes(false)) timer = setTimeout(sendAll, again ? 0 : RETRY_MS);
}

export function sendLeftWork() {
  classes().forEach(dropOldHeld);
  for (const type of ["online", "whist-member"]) addEventListener(type, () => setTimeout(sendAll));
  document.addEventListener("visibilitychange", () => document.hidden || sendAll());
  sendAll();
}
