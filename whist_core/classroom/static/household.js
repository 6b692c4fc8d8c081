// The pupils who are signed in on this device, in any of a school's classes. Each has their own record.
import { make, progress, storedValue } from "../device.js";
import { lastTokenAt, memberAt, parcelsAt, update } from "./member.js";
import { markOf, workIn } from "./unsent.js";

const FORMAT = 1;
const MOST_PUPILS = 6;
// One more than there can be pupils, so that a newcomer always has a record to start in.
const CHILDREN = ["", "1", "2", "3", "4", "5", "6"];
const CLASS_KEY = /^whist-(?:pupil|unsent|held):(\/c\/[a-z0-9]+\/)/;

const { dataset } = document.documentElement;
const device = storedValue("whist-family", (value) => value.format === FORMAT, { isShared: false });

/** @typedef {{base: string, child: string, token: string, nickname: string, class?: string, active: number, sent?: number}} Pupil */

/** Whether this page is a class's on the internet, where a device may be at home. */
export const inSchool = "public" in dataset;

/** Whether somebody has said that this is not a family's device. It then remembers one pupil at a time. */
export const isShared = () => device.read().isShared;

/** @param {boolean} isShared */
export const setShared = (isShared) => device.write({ format: FORMAT, isShared });

/** @returns {string[]} The base of each class that has a pupil or any work left here. */
export function classes() {
  try {
    return [...new Set(Object.keys(localStorage).map((key) => key.match(CLASS_KEY)?.[1]))].filter(Boolean);
  } catch {
    return [];
  }
}

/** @returns {Pupil[]} By name. */
export function pupils() {
  const all = classes().flatMap((base) => CHILDREN.map((child) => ({ ...memberAt(base, child).read(), base, child })));
  return all.filter(({ token }) => token).sort((a, b) => `${a.nickname}`.localeCompare(b.nickname));
}

/** @param {Pupil} pupil */
export const isHere = ({ base, child }) => base === dataset.base && child === progress.chosenChild();

/** Everyone but the pupil whose page this is. A laptop's class knows of nobody else. */
export const others = () => (inSchool ? pupils().filter((pupil) => !isHere(pupil)) : []);

/** @param {Pupil} pupil */
export const recordOf = ({ base, child }) => progress.recordStore(progress.placeOf(base, child)).read().record;

/** @returns {string} A child's id that nobody in this class is signed in under, with no work if there is one. */
export function vacantChild() {
  const vacant = CHILDREN.filter((child) => !memberAt(dataset.base, child).read());
  return vacant.find((child) => !progress.hasWork(progress.read(child))) ?? vacant[0];
}

/** @returns {{child: string, token: string}[]} The card, perhaps cancelled, that each of this class's records was last used under. */
export const holders = () => CHILDREN.map((child) => ({ child, token: lastTokenAt(dataset.base, child) })).filter(({ token }) => token);

/**
 * Makes it that pupil's turn, with no need of a connection.
 * @param {Pupil} pupil
 */
export function choose({ base, child, token }) {
  update(token, { active: Date.now() }, memberAt(base, child));
  if (base === dataset.base) return progress.chooseChild(child);
  localStorage.setItem(`whist-child:${base}`, child);
  location.assign(base);
}

/**
 * Signs out a pupil who is not this page's, and rubs out their record. What is unsent waits in a parcel.
 * @param {Pupil} pupil
 */
function forget(pupil) {
  const { base, child, token, sent } = pupil;
  const [record, store, parcels] = [recordOf(pupil), progress.recordStore(progress.placeOf(base, child)), parcelsAt(base)];
  if (sent !== markOf(record)) parcels.write([...parcels.read(), { token, ...workIn(record), at: 0 }]);
  memberAt(base, child).write(null);
  store.replace({ format: progress.FORMAT, attempts: {}, owner: crypto.randomUUID() });
  localStorage.removeItem(`whist-children:${base}`);
}

/** After a sign-in, forgets those whom the device may no longer hold, the longest away first. */
export function makeRoom() {
  const latestFirst = others().sort((a, b) => b.active - a.active);
  latestFirst.slice(isShared() ? 0 : MOST_PUPILS - 1).forEach(forget);
}

/** @param {Pupil} pupil */
export function buttonFor(pupil) {
  const button = make("button", { type: "button", className: "site-button", onclick: () => choose(pupil) },
    make("bdi", {}, pupil.nickname), " ", make("small", { dir: "auto" }, pupil.class ?? ""));
  if (isHere(pupil)) button.setAttribute("aria-current", "true");
  return button;
}
