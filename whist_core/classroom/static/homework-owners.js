// Whose a homework file is, and which of its answers seem to be another child's.
import { folded } from "../names.js";

/** @typedef {[id: number, nickname: string]} Pupil */

/** Without the number of "Sam (2)". A hyphen stays within its word. */
const wordsOf = (name) => name.replace(/\(\d+\)\s*$/, "").split(/[\s.,]+/).map(folded).filter(Boolean);
const isInitialOf = (short, word) => [...short].length === 1 && word.startsWith(short);
const sameWord = (a, b) => a === b || isInitialOf(a, b) || isInitialOf(b, a);
const overlap = (a, b) => a.startsWith(b) || b.startsWith(a);

const byFirstWord = new WeakMap();

/** The pupils whose nicknames fold to the same first word as `name`. No others can be meant by it. */
function namesakes(name, pupils) {
  const keyOf = (text) => wordsOf(text)[0]?.split(" ")[0];
  if (!byFirstWord.has(pupils)) {
    const index = new Map();
    for (const pupil of pupils) index.set(keyOf(pupil[1]), [...(index.get(keyOf(pupil[1])) ?? []), pupil]);
    byFirstWord.set(pupils, index);
  }
  return byFirstWord.get(pupils).get(keyOf(name)) ?? [];
}

/**
 * The one pupil whom a name can mean, or null. It `isSure` only if the nickname bears out all that
 * was typed: "Sam Brown" is surely "Sam B", but the class's only "Tom" may not be "Tom O'Neill".
 * @param {string} name
 * @param {Pupil[]} wholeClass Which must not change.
 * @returns {{id: number, isSure: boolean} | null}
 */
export function whose(name, wholeClass) {
  const pupils = namesakes(name, wholeClass);
  const [first, ...rest] = wordsOf(name);
  const exact = pupils.filter(([, nickname]) => folded(nickname) === folded(name));
  const possible = pupils.filter(([, nickname]) => {
    const [theirFirst, ...theirRest] = wordsOf(nickname);
    if (!first || theirFirst !== first) return false;
    return !rest.length || !theirRest.length || rest.some((word) => theirRest.some((theirs) => overlap(word, theirs)));
  });
  const isNumbered = pupils.some(([, nickname]) => folded(nickname) === `${folded(name)} 2`);
  const isInFull = folded(name) !== first && !isNumbered;
  if (isInFull && exact.length === 1) return { id: exact[0][0], isSure: true };
  if (possible.length !== 1) return null;
  const [[id, nickname]] = possible;
  const theirRest = wordsOf(nickname).slice(1);
  const endsAlike = theirRest.length > 0 && theirRest.every((theirs, i) => sameWord(theirs, rest.at(i - theirRest.length) ?? ""));
  return { id, isSure: !/\(\d+\)\s*$/.test(name) && (!rest.length || endsAlike) };
}

/**
 * @typedef {object} Homework
 * @property {number | null} pupil Whose the teacher says it is.
 * @property {string} name The name on it.
 * @property {{id: string, at: number}[]} attempts Oldest first.
 *
 * @typedef {object} Sharing Files are given by their places in the list.
 * @property {string[]} theirs The answers that another child had first.
 * @property {number[]} records The other pupils whose records have any of those.
 * @property {number[]} earlier The other children's files, made no later, that have any of those.
 * @property {number[]} later The other children's files, made later, that have any of this one's.
 */

/**
 * Children who shared one record hand in the same answers, and each file has all that went before.
 * So an answer is taken to belong to the pupil whose record has it, or else to the earliest file.
 * @param {Homework[]} files
 * @param {Record<string, number[]>} holders The pupils whose records have each answer.
 * @returns {Sharing[]} One for each file.
 */
export function sharing(files, holders) {
  const filesWith = new Map();
  files.forEach(({ attempts }, place) => {
    for (const { id } of attempts) {
      if (filesWith.has(id)) filesWith.get(id).push(place);
      else filesWith.set(id, [place]);
    }
  });
  const names = files.map(({ name }) => folded(name));
  const made = files.map(({ attempts }) => attempts.at(-1)?.at);

  return files.map(({ pupil, attempts }, place) => {
    const isAnothers = (other) => (pupil && files[other].pupil ? files[other].pupil !== pupil : names[other] !== names[place]);
    const found = { theirs: new Set(), records: new Set(), earlier: new Set(), later: new Set() };
    for (const { id } of attempts) {
      const records = Object.hasOwn(holders, id) ? holders[id] : [];
      if (records.includes(pupil)) continue;
      for (const holder of records) {
        found.records.add(holder);
        found.theirs.add(id);
      }
      for (const other of records.length ? [] : filesWith.get(id).filter(isAnothers)) {
        found[made[other] > made[place] ? "later" : "earlier"].add(other);
        if (made[other] <= made[place]) found.theirs.add(id);
      }
    }
    return { theirs: [...found.theirs], records: [...found.records], earlier: [...found.earlier], later: [...found.later] };
  });
}
