// Keeps the browser's progress record and the class file in step.
//
// A page starts by fetching the pupil's record. Whatever this device holds beyond that is unsent,
// and is posted until it is acknowledged. So there is no queue to lose.
import { progress } from "../device.js";
import { member, parcels, update } from "./member.js";
import { post } from "./post.js";

const BEAT_MS = 10_000;
const RETRY_MS = 3_000;
const GAME_MS = 1_000;
const JUST_LEFT_MS = 60_000;
const IN_A_POST = 100;
const ATTEMPT_BYTES = 900;
const KEPT_BYTES = 90_000;
const [FULL, GONE] = [409, 410];

const { stateOf, carriesOn } = progress;
const page = document.querySelector("main.lesson")?.dataset.file ?? "";

let token = member.read()?.token;
let acknowledged = null;
let record = progress.read();
let timer, due, busy, again, agreedHere, stale;
// Whose each of this page's records has been, for an answer that is marked after its pupil has gone.
const tokens = new Map();

/** Fires "change" with { gone, trouble }, whichever have happened. */
export const news = new EventTarget();
const tell = (detail) => news.dispatchEvent(new CustomEvent("change", { detail }));

const attemptsIn = ({ attempts }) =>
  Object.entries(attempts).flatMap(([exercise, list]) => list.map((one) => ({ ...one, exercise })));
const versionOf = ([name, { version }]) => `${name} ${version}`;

/** Notes the board's game. If the record cannot be stored, nor is this: it would vouch for an old game. */
function agree(game) {
  agreedHere = stateOf(game);
  update(token, { game: progress.isKept() ? agreedHere : null });
}

const agreedGame = () => (progress.isKept() ? member.read()?.game : agreedHere) ?? null;

/** `after` is the board's game as this device last knew it. The board keeps any other that it has. */
function unsent() {
  const attempts = attemptsIn(record)
    .filter((one) => !acknowledged?.has(one.id) && JSON.stringify(one).length < ATTEMPT_BYTES)
    .sort((a, b) => a.at - b.at);
  const kept = Object.entries(record.kept ?? {})
    .filter((item) => !acknowledged?.has(versionOf(item)) && new Blob([JSON.stringify(item)]).size < KEPT_BYTES);
  const after = agreedGame();
  return { attempts, kept, after, game: stateOf(record.game) === after ? null : record.game };
}

/** What one post has room for, and the rest. */
function split({ attempts, kept = [], after = null, game }) {
  const [now, later] = attempts.length ? [[], kept] : [kept.slice(0, 1), kept.slice(1)];
  return [
    { attempts: attempts.slice(0, IN_A_POST), kept: Object.fromEntries(now), after, game },
    { attempts: attempts.slice(IN_A_POST), kept: later, game: null },
  ];
}

const hasWork = ({ attempts, kept, game }) => Boolean(attempts.length || kept.length || game);

function receive(theirs) {
  const [ours, agreed] = [progress.read().game, agreedGame()];
  acknowledged = new Set([...attemptsIn(theirs).map(({ id }) => id), ...Object.entries(theirs.kept ?? {}).map(versionOf)]);
  if (theirs.undone) progress.forget(theirs.undone);
  progress.merge({ ...theirs, game: null });
  const isNews = theirs.game && stateOf(theirs.game) !== stateOf(ours) && !(ours && stateOf(theirs.game) === agreed);
  // If only the board's game has moved on, it replaces this device's. If both have, both are kept.
  if (isNews && (!ours || stateOf(ours) === agreed)) progress.saveGame(theirs.game);
  else if (isNews && !carriesOn(ours, theirs.game)) progress.saveGame(theirs.game, true);
  agree(theirs.game);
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
  if (batch.game && !reply.behind) agree(batch.game);
  if (reply.behind) acknowledged = null;
  if (reply.record) receive(reply.record);
  tell({});
  return reply.record || reply.behind || hasWork(rest) ? 0 : BEAT_MS;
}

/** Posts what an earlier pupil left unsent, under that pupil's own token. */
async function sendParcel() {
  const [parcel] = parcels.read();
  if (!parcel) return BEAT_MS;
  // A parcel has no format number, and may have been left by a release whose attempts had no kind.
  const [batch, rest] = split({ ...parcel, attempts: progress.withKinds(parcel.attempts) });
  const where = Date.now() - parcel.at < JUST_LEFT_MS ? { page: null } : {};
  const { status, behind } = await post("class/work", { token: parcel.token, ...batch, sent: Date.now(), ...where });
  if (status !== 200 && status !== FULL && status !== GONE) return RETRY_MS;
  // Its owner has played on from another device since.
  if (behind) rest.kept.push(...Object.entries(progress.withAside({}, parcel.game).kept));
  const others = parcels.read().filter((one) => one.token !== parcel.token || one.at !== parcel.at);
  parcels.write(status === 200 && hasWork(rest) ? [{ ...parcel, ...rest }, ...others] : others);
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
  [token, acknowledged, agreedHere, record] = [member.read()?.token, null, member.read()?.game, progress.read()];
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
  const { status, reason, ...card } = await post(`class/${how}`, typed);
  if (status !== 200) return reason;
  if (!keepWork) progress.clear();
  become(card);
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
  if (detail.cause !== "other-tab") sendWithin(["game", "keep"].includes(detail.cause) ? GAME_MS : 0);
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
