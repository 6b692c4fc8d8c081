// Who is using this device, and what earlier pupils left unsent. Tabs share both.
import { storedValue } from "../device.js";

const { base } = document.documentElement.dataset;

const hasToken = (value) => typeof value?.token === "string";

/** { token, nickname, code, active: when last at this device, called: the last call obeyed } */
export const memberAt = (base) => storedValue(`whist-pupil:${base}`, hasToken, null);
export const member = memberAt(base);

/** [{ token, attempts, kept, at }] */
export const parcelsAt = (base) =>
  storedValue(`whist-unsent:${base}`, (list) => list.every((one) => hasToken(one) && Array.isArray(one.attempts)), []);
export const parcels = parcelsAt(base);

/** Changes the member's details, unless somebody else has taken over since they were asked for. */
export function update(token, details) {
  if (token && member.read()?.token === token) member.write({ ...member.read(), ...details });
}
