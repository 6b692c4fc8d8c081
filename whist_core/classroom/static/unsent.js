// What a record holds that its class may not have, and how that is cut into posts.
import { progress } from "../device.js";
import { hold } from "./held-work.js";
import { parcelsAt } from "./member.js";
import { ask } from "./requests.js";

const JUST_LEFT_MS = 60_000;
const IN_A_POST = 100;
const ATTEMPT_BYTES = 900;
const KEPT_BYTES = 90_000;
export const [FULL, GONE] = [409, 410];

export const versionOf = ([name, { version, value }]) => `${name} ${version} ${value === null}`;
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
  const kept = unsentIn(record.kept ?? {}, (name, item) =>
    !acknowledged?.has(versionOf([name, item])) && bytesOf([name, item]) < KEPT_BYTES ? [[name, item]] : []);
  return { attempts: attempts.sort((a, b) => a.at - b.at), kept };
}

/** What one post has room for, and the rest. A new copy and the deletion of the old one go together if they fit. */
export function split({ attempts, kept }) {
  let count = attempts.length ? 0 : IN_A_POST;
  while (count > 1 && bytesOf(kept.slice(0, count)) > KEPT_BYTES) count >>= 1;
  return [
    { attempts: attempts.slice(0, IN_A_POST), kept: Object.fromEntries(kept.slice(0, count)) },
    { attempts: attempts.slice(IN_A_POST), kept: kept.slice(count) },
  ];
}

export const hasWork = ({ attempts, kept }) => Boolean(attempts.length || kept.length);

/** @returns {number} It changes whenever the record gains an attempt or a version of unfinished work. */
export function markOf({ attempts, kept = {} }) {
  const answered = Object.values(attempts).map((list) => list.length + ((list.at(-1)?.at ?? 0) % 1e9));
  return [...answered, ...Object.values(kept).map(({ version }) => version)].reduce((sum, one) => sum + one, 0);
}

/**
 * Posts what an earlier pupil left unsent, under that pupil's own token. If that was cancelled, the work is held for them.
 * @param {string} base A class that has a parcel.
 * @returns {Promise<boolean>} Whether the next can go at once.
 */
export async function sendParcel(base) {
  const parcels = parcelsAt(base);
  // A parcel has no format number, so each is migrated in case a release of format 1 left it.
  const [parcel] = parcels.read();
  const { token, at, attempts, kept = [], game } = parcel;
  const [batch, rest] = split({ attempts: progress.withKinds(attempts), kept: progress.withGamesKept(kept, game) });
  const where = Date.now() - at < JUST_LEFT_MS ? { page: null } : {};
  const { status } = await ask("POST", "class/work", { token, ...batch, sent: Date.now(), ...where }, base);
  if (status !== 200 && status !== FULL && status !== GONE) return false;
  if (status === GONE && (hasWork({ attempts, kept }) || game)) hold(base, parcel);
  // Several that were held can have one token and time.
  const isThis = (one) => JSON.stringify(one) === JSON.stringify(parcel);
  const others = parcels.read().filter((one) => !isThis(one));
  // The teacher may make room, so it waits behind the others.
  if (status === FULL) parcels.write([...others, ...parcels.read().filter(isThis)]);
  else parcels.write(status === 200 && hasWork(rest) ? [{ token, at, ...rest }, ...others] : others);
  return status !== FULL;
}
