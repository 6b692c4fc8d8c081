// Unsent work whose pupil's card was cancelled. It waits under that card's token, until the class says
// that someone who has signed in here once had it. A nickname would not do, as it can change hands.
import { storedValue } from "../device.js";
import { parcels } from "./member.js";

// More than a class, and few enough that pupils who never come back do not fill the browser's storage.
const MOST_TOKENS = 50;
const HELD_MS = 180 * 86_400_000;

const { base } = document.documentElement.dataset;

/** Parcels, each `at` the time when it was first held. */
const heldAt = (base) => storedValue(`whist-held:${base}`, (list) => list.every((one) => Array.isArray(one.attempts)), []);
const tokensOf = (list) => [...new Set(list.map(({ token }) => token))];

function keepOnly(base, isKept) {
  const all = heldAt(base).read();
  const kept = all.filter(isKept);
  if (kept.length < all.length) heldAt(base).write(kept);
}

/**
 * @param {string} base The pupil's class.
 * @param {{token: string, attempts: object[]}} parcel
 */
export function hold(base, parcel) {
  const all = [...heldAt(base).read(), { ...parcel, at: Date.now() }];
  const latest = tokensOf([...all].reverse()).slice(0, MOST_TOKENS);
  heldAt(base).write(all.filter(({ token }) => latest.includes(token)));
}

/** @returns {string[]} The cancelled tokens that have work waiting for this page's class. */
export const heldTokens = () => tokensOf(heldAt(base).read());

/**
 * Makes parcels of a pupil's held work, and returns whether there was any.
 * @param {string[]} earlier The pupil's cancelled tokens.
 * @param {string} token Their new one.
 */
export function releaseHeld(earlier, token) {
  const isTheirs = (one) => earlier.includes(one.token);
  const theirs = heldAt(base).read().filter(isTheirs);
  if (!theirs.length) return false;
  parcels.write([...parcels.read(), ...theirs.map((one) => ({ ...one, token, at: 0 }))]);
  const isStored = parcels.isKept();
  if (isStored) keepOnly(base, (one) => !isTheirs(one));
  return isStored;
}

/** @param {string} base A class, whose deleted pupils' work must not stay on a device for ever. */
export const dropOldHeld = (base) => keepOnly(base, ({ at }) => Date.now() - at < HELD_MS);
