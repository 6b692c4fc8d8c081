// Keeps the browser's progress record and the class file in step.
//
// A page starts by fetching the pupil's record. Whatever this device holds beyond that is unsent,
// and is posted until it is acknowledged. So there is no queue to lose.
import { progress } from "../device.js";
import { member, parcels, update } from "./member.js";
import { post } from "./post.js";

const BEAT_MS = 10_000;
const RETRY_MS = 3_000;
const KEPT_MS = 1_000;
const JUST_LEFT_MS = 60_000;
const IN_A_POST = 100;
const ATTEMPT_BYTES = 900;
const KEPT_BYTES = 90_000;
const [FULL, GONE] = [409, 410];

const page = document.querySelector("main.lesson")?.dataset.file ?? "";

let token = member.read()?.token;
let acknowledged = null;
let record = progress.read();
let timer, due, busy, again, stale, entering;
// Whose each of this page's records has been, for an answer that is marked after its pupil has gone.
const tokens = new Map();

/** Fires "change" with { gone, trouble }, whichever have happened. */
export const news = new EventTarget();
const tell = (detail) => news.dispatchEvent(new CustomEvent("change", { detail }));

const versionOf = ([name, { version, value }]) => `${name} ${version} ${value === null}`;
const bytesOf = (data) => new Blob([JSON.stringify(data)]).size;

// Lists of attempts and kept items never change. This has the `acknowledged` by which each had nothing to send.
const settledBy = new WeakMap();

/** What the record holds beyond the ids and versions that are `acknowledged`, less any too big to post. */
export function workIn(record, acknowledged = null) {
  const unsentIn = (parts, find) =>
    Object.keys(parts).filter((name) => settledBy.get(parts[name]) !== acknowledged).flatMap((name) => {
      const found = find(name, parts[name]);
      if (!found.length) settledBy.set(parts[name], acknowledged);
      return found;
    });
  const attempts = unsentIn(record.attempts, (exercise, list) =>
    list.filter(({ id }) => !acknowledged?.has(id)).map((one) => ({ ...one, exercise })).filter((one) => JSON.stringify(one).length < ATTEMPT_BYTES));
  const kept = unsentIn(record.kept ?? {}, (...item) => (!acknowledged?.has(versionOf(item)) && bytesOf(item) < KEPT_BYTES ? [item] : []));
  return { attempts: attempts.sort((a, b) => a.at - b.at), kept };
}

const unsent = () => workIn(record, acknowledged);

/** What one post has room for, and the rest. A new copy and the deletion of the old one go together if they fit. */
function split({ attempts, kept }) {
  let count = attempts.length ? 0 : IN_A_POST;
  while (count > 1 && bytesOf(kept.slice(0, count)) > KEPT_BYTES) count >>= 1;
  return [
    { attempts: attempts.slice(0, IN_A_POST), kept: Object.fromEntries(kept.slice(0, count)) },
    { attempts: attempts.slice(IN_A_POST), kept: kept.slice(count) },
  ];
}

const hasWork = ({ attempts, kept }) => Boolean(attempts.length || kept.length);

function receive(theirs) {
  acknowledged = new Set([...Object.values(theirs.attempts).flat().map(({ id }) => id), ...Object.entries(theirs.kept ?? {}).map(versionOf)]);
  if (theirs.undone) progress.forget(theirs.undone);
  progress.merge(theirs);
}

/** Posts once for the pupil at this device, and returns how long to wait until the next time. */
async function sendOwn() {
  const mine = member.read()?.token;
  // Another tab has changed pupil, and this one is about to hear of it.
  if (!mine || mine !== token) return BEAT_MS;
  if (stale) [acknowledged, stale] = [null, false];
  const work = acknowledged ? unsent() : { attempts: [], kept: [] };
  const [batch, rest] = split(work);
  if (document.hidden && acknowledged && !hasWork(work)) return BEAT_MS;
  const where = document.hidden ? {} : { page };
  const reply = await post("class/work", { token, ...batch, sent: Date.now(), fetch: !acknowledged, ...where });
  if (member.read()?.token !== mine || token !== mine) return 0;

  if (reply.status === GONE) {
    become(null);
    tell({ gone: true });
    return BEAT_MS;
  }
  if (reply.status !== 200) {
    const waiting = "Your answers are kept here, and will go to your teacher later.";
    tell({ trouble: reply.status === FULL ? reply.reason : batch.attempts.length ? waiting : "" });
    return reply.status === FULL ? BEAT_MS : RETRY_MS;
  }
  for (const { id } of batch.attempts) acknowledged.add(id);
  for (const item of Object.entries(batch.kept)) acknowledged.add(versionOf(item));
  update(mine, { nickname: reply.nickname });
  if (reply.record) receive(reply.record);
  tell({});
  return reply.record || hasWork(rest) ? 0 : BEAT_MS;
}

/** Posts what an earlier pupil left unsent, under that pupil's own token. */
async function sendParcel() {
  const [parcel] = parcels.read();
  if (!parcel) return BEAT_MS;
  // A parcel has no format number, so each is migrated in case a release of format 1 left it.
  const { token, at, attempts, kept = [], game } = parcel;
  const [batch, rest] = split({ attempts: progress.withKinds(attempts), kept: progress.withGamesKept(kept, game) });
  const where = Date.now() - at < JUST_LEFT_MS ? { page: null } : {};
  const { status } = await post("class/work", { token, ...batch, sent: Date.now(), ...where });
  if (status !== 200 && status !== FULL && status !== GONE) return RETRY_MS;
  const others = parcels.read().filter((one) => one.token !== token || one.at !== at);
  parcels.write(status === 200 && hasWork(rest) ? [{ token, at, ...rest }, ...others] : others);
  return 0;
}

async function send() {
  due = undefined;
  if (busy) return void (again = true);
  [busy, again] = [true, false];
  let wait = RETRY_MS;
  try {
    const parcelWait = parcels.read().length ? await sendParcel() : BEAT_MS;
    wait = Math.min(parcelWait, await sendOwn());
  } finally {
    busy = false;
    sendWithin(again ? 0 : wait);
  }
}

function sendWithin(ms) {
  if (due <= performance.now() + ms) return;
  clearTimeout(timer);
  due = performance.now() + ms;
  timer = setTimeout(send, ms);
}

/** For when the class file has gained something that this device did not send. */
export function fetchAgain() {
  stale = true;
  sendWithin(0);
}

function follow() {
  [token, acknowledged, record] = [member.read()?.token, null, progress.read()];
  if (token) tokens.set(progress.owner(), token);
  dispatchEvent(new Event("whist-member"));
  sendWithin(0);
}

function become(card) {
  member.write(card && { ...card, active: Date.now() });
  follow();
}

function leave(token, work) {
  if (token) parcels.write([...parcels.read(), { token, ...work, at: Date.now() }]);
}

/** Joins ("join") or signs in ("carry-on"). Returns the reason if refused. */
export async function enter(how, typed, keepWork) {
  entering = true;
  const { status, reason, ...card } = await post(`class/${how}`, typed);
  entering = false;
  if (status !== 200) return reason;
  if (!keepWork) progress.clear();
  become(card);
  tell({});
}

/** Whether the record is nobody's, and nobody is about to claim it. */
export const isVacant = () => !member.read() && !entering && !progress.hasWork(progress.read());

/** Signs in someone who was signed in before. They are asked if it is still them, if that was long ago. */
export function resume(card) {
  member.write(card);
  follow();
  tell({});
}

addEventListener("whist-progress", ({ detail }) => {
  if (detail.cause === "clear") {
    // `record` is still the one from before it was rubbed out.
    leave(token, unsent());
    become(null);
    tell({});
  }
  if (detail.cause === "late") leave(tokens.get(detail.owner), { attempts: [{ ...detail.attempt, exercise: detail.exercise }] });
  record = progress.read();
  if (detail.cause !== "other-tab") sendWithin(detail.cause === "keep" ? KEPT_MS : 0);
});

function followOtherTabs() {
  if (member.read()?.token === token) return;
  follow();
  tell({});
}

addEventListener("storage", followOtherTabs);
addEventListener("pageshow", followOtherTabs);
addEventListener("online", () => sendWithin(0));
// At once, not on a timer: a tablet that is going to sleep runs no more timers.
document.addEventListener("visibilitychange", send);
follow();
