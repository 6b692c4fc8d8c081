// Who is using this device, and what earlier pupils left unsent. Tabs share both.
const { base } = document.documentElement.dataset;

/** A value in the browser's storage, or for as long as this page lasts if that is refused. */
function kept(name, isSound, otherwise) {
  const key = `whist-${name}:${base}`;
  let unstored;
  return {
    isKept: () => unstored === undefined,
    read() {
      if (unstored !== undefined) return unstored;
      try {
        const value = JSON.parse(localStorage.getItem(key));
        return isSound(value) ? value : otherwise;
      } catch {
        return otherwise;
      }
    },
    write(value) {
      try {
        localStorage.setItem(key, JSON.stringify(value));
        unstored = undefined;
      } catch {
        unstored = value;
      }
    },
  };
}

const hasToken = (value) => typeof value?.token === "string";

/** { token, nickname, code, active: when last at this device, called: the last call obeyed } */
export const member = kept("pupil", hasToken, null);

/** [{ token, attempts, kept, at }] */
export const parcels = kept(
  "unsent",
  (list) => list.every((one) => hasToken(one) && Array.isArray(one.attempts)),
  [],
);

/** Changes the member's details, unless somebody else has taken over since they were asked for. */
export function update(token, details) {
  if (token && member.read()?.token === token) member.write({ ...member.read(), ...details });
}
