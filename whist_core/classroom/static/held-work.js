// Unsent work whose pupil's card was cancelled. It waits under their nickname until they sign in here again.
import { storedValue } from "../device.js";
import { member, parcels } from "./member.js";

// More than a class, and few enough that pupils who never come back do not fill the browser's storage.
const MOST_NICKNAMES = 50;

const { base } = document.documentElement.dataset;
const heldAt = (base) => storedValue(`whist-held:${base}`, (list) => list.every((one) => Array.isArray(one.attempts)), []);
const held = heldAt(base);

/**
 * @param {string} base The pupil's class.
 * @param {{nickname?: string, token?: string, attempts: object[]}} parcel One with no nickname could never be claimed.
 */
export function hold(base, parcel) {
  if (!parcel.nickname) return;
  const all = [...heldAt(base).read(), parcel];
  const latest = [...new Set(all.map(({ nickname }) => nickname).reverse())].slice(0, MOST_NICKNAMES);
  heldAt(base).write(all.filter(({ nickname }) => latest.includes(nickname)));
}

/** Makes parcels, under their new card, of what is held for the pupil who is signed in. */
export function releaseHeld() {
  const [me, all] = [member.read(), held.read()];
  const mine = all.filter(({ nickname, token }) => me && nickname === me.nickname && token !== me.token);
  if (!mine.length) return;
  parcels.write([...parcels.read(), ...mine.map((one) => ({ ...one, token: me.token, at: 0 }))]);
  if (parcels.isKept()) held.write(all.filter((one) => !mine.includes(one)));
}

/** @param {string} nickname A new pupil's, so whatever is held under it was somebody else's. */
export function discardHeld(nickname) {
  const all = held.read();
  if (all.length) held.write(all.filter((one) => one.nickname !== nickname));
}
