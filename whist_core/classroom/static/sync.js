// Keeps the browser's progress record and the class file in step.
//
// A page starts by fetching the pupil's record. Whatever this device holds beyond that is unsent,
// and is posted until it is acknowledged. So there is no queue to lose.
import { progress } from "../device.js";
import { dropOldHeld, heldTokens, releaseHeld } from "./held-work.js";
import { holders, inSchool, makeRoom, vacantChild } from "./household.js";
import { lastTokenAt, member, parcels, update } from "./member.js";
import { ask } from "./requests.js";
import { FULL, GONE, hasWork, markOf, sendParcel, split, versionOf, workIn } from "./unsent.js";

const BEAT_MS = 10_000;
const RETRY_MS = 3_000;
const KEPT_MS = 1_000;

const { base } = document.documentElement.dataset;
const pageOpen = () => document.querySelector("main.lesson")?.dataset.file ?? "";

let token = member.read()?.token;
let acknowledged = null;
let record = progress.read();
let timer, due, busy, again, stale, entering, unanswered;
// Whose each of this page's records has been, for an answer that is marked after its pupil has gone.
const owners = new Map();

/** Fires "change" with { gone, trouble }, whichever have happened. */
export const news = new EventTarget();
const tell = (detail) => news.dispatchEvent(new CustomEvent("change", { detail }));

/** Whether there is no connection, going by the browser and by the latest post. */
export const isOffline = () => !navigator.onLine || Boolean(token && unanswered);

const unsent = () => workIn(record, acknowledged);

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
  const where = document.hidden ? {} : { page: pageOpen() };
  const reply = await ask("POST", "class/work", { token, ...batch, sent: Date.now(), fetch: !acknowledged, earlier: heldTokens(), ...where });
  if (member.read()?.token !== mine || token !== mine) return 0;

  unanswered = !reply.status;
  if (reply.status === GONE) {
    // The token shows whose work this is, when they come with a new card.
    member.write(inSchool ? { cancelled: token } : null);
    follow();
    tell({ gone: true });
    return BEAT_MS;
  }
  if (reply.status !== 200) {
    const waiting = "Your answers are kept here, and will go to your teacher later.";
    const isBehind = acknowledged ? batch.attempts.length : progress.hasWork(record) && member.read().sent !== markOf(record);
    tell({ trouble: reply.status === FULL ? reply.reason : isBehind ? waiting : "" });
    return reply.status === FULL ? BEAT_MS : RETRY_MS;
  }
  for (const { id } of batch.attempts) acknowledged.add(id);
  for (const item of Object.entries(batch.kept)) acknowledged.add(versionOf(item));
  if (reply.record) receive(reply.record);
  // Any other page of the school goes by `sent`, to know if there is work here to send.
  update(mine, { nickname: reply.nickname, class: reply.class, sent: hasWork(unsent()) ? null : markOf(record) });
  tell({});
  return releaseHeld(reply.own ?? [], mine) || reply.record || hasWork(rest) ? 0 : BEAT_MS;
}

/** Posts the first parcel, if there is one, and returns how long to wait until the next time. */
async function sendLeft() {
  if (!parcels.read().length) return BEAT_MS;
  const hasOwn = () => parcels.read().some((one) => one.token === token);
  const hadOwn = hasOwn();
  const canGoOn = await sendParcel(base);
  // This pupil's record lacks what they left here before, until it is fetched again.
  if (hadOwn && !hasOwn()) stale = true;
  return canGoOn ? 0 : RETRY_MS;
}

async function send() {
  due = undefined;
  if (busy) return void (again = true);
  [busy, again] = [true, false];
  let wait = RETRY_MS;
  try {
    wait = Math.min(await sendLeft(), await sendOwn());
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
  if (token) owners.set(progress.owner(), token);
  dispatchEvent(new Event("whist-member"));
  sendWithin(0);
}

function become(card) {
  member.write(card && { ...card, active: Date.now() });
  follow();
}

/** Work with no `token` is nobody's. */
function leave(token, work) {
  if (token) parcels.write([...parcels.read(), { token, ...work, at: Date.now() }]);
}

/** The child whose record here is already this card's holder's, perhaps under a card that was cancelled. */
async function childOf(card) {
  const all = inSchool ? holders() : [];
  if (!all.length) return;
  const { own = [] } = await ask("POST", "class/work", { token: card.token, earlier: all.map(({ token }) => token) });
  return all.find(({ token }) => token === card.token || own.includes(token))?.child;
}

/** Joins ("join") or asks to sign in ("carry-on"). Gives the `card` and its `child` if known, or else a `reason`. */
export async function askToEnter(how, typed) {
  entering = true;
  const { ok, status, reason, ...card } = await ask("POST", `class/${how}`, typed);
  const answer = status === 200 ? { card, child: await childOf(card) } : { reason };
  entering = false;
  return answer;
}

/**
 * Signs in someone whom `askToEnter` gave. With `keepWork`, work that is nobody's becomes theirs.
 * Whoever is signed in is signed out, unless the newcomer comes `beside` them.
 */
export function enter({ card, child }, { keepWork, beside }) {
  const [isTaken, isOwn] = [Boolean(member.read()), child === progress.chosenChild()];
  if (child !== undefined && !isOwn) {
    const work = keepWork && !isTaken && progress.read();
    if (!isTaken) progress.clear();
    progress.chooseChild(child);
    if (work) progress.merge(work);
  } else if (isTaken && beside && !isOwn) {
    progress.chooseChild(vacantChild());
    progress.clear();
  } else if (isTaken ? !isOwn : !keepWork) {
    // They have said that it is not theirs, so it must not be held for them.
    if (isOwn) member.write(null);
    progress.clear();
  }
  become(card);
  makeRoom();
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
    leave(token ?? lastTokenAt(base, progress.chosenChild()), unsent());
    become(null);
    tell({});
  }
  if (detail.cause === "child") followMember();
  if (detail.cause === "late") leave(owners.get(detail.owner), { attempts: [{ ...detail.attempt, exercise: detail.exercise }] });
  record = progress.read();
  if (detail.cause !== "other-tab") sendWithin(detail.cause === "keep" ? KEPT_MS : 0);
});

function followMember() {
  if (member.read()?.token === token) return;
  follow();
  tell({});
}

addEventListener("storage", followMember);
addEventListener("pageshow", followMember);
for (const type of ["online", "whist-page"]) addEventListener(type, () => sendWithin(0));
// At once, not on a timer: a tablet that is going to sleep runs no more timers.
document.addEventListener("visibilitychange", send);
dropOldHeld(base);
follow();
