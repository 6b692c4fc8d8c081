// Who is using this device, and what earlier pupils left unsent. Tabs share both.
import { progress, storedValue } from "../device.js";

const { base } = document.documentElement.dataset;

const hasToken = (value) => typeof value?.token === "string";

/** { token, nickname, code, class, active: when last at this device, called: the last call obeyed, sent, week } */
export const memberAt = (base, child = "") => storedValue(`whist-pupil:${progress.placeOf(base, child)}`, hasToken, null);

/** The token that a record was last used under. Once that is `cancelled`, it is all that is left of the member. */
export function lastTokenAt(base, child) {
  const { token, cancelled } = storedValue(`whist-pupil:${progress.placeOf(base, child)}`, Boolean, {}).read();
  return token ?? cancelled;
}

const chosen = () => memberAt(base, progress.chosenChild());
export const member = { read: () => chosen().read(), write: (value) => chosen().write(value), isKept: () => chosen().isKept() };

/** [{ token, attempts, kept, at }] */
export const parcelsAt = (base) =>
  storedValue(`whist-unsent:${base}`, (list) => list.every((one) => hasToken(one) && Array.isArray(one.attempts)), []);
export const parcels = parcelsAt(base);

/** Changes the member's details, unless somebody else has taken over since they were asked for. */
export function update(token, details, stored = member) {
  if (token && stored.read()?.token === token) stored.write({ ...stored.read(), ...details });
}
