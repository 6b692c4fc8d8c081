// The progress record as plain data: its shape, its migration, and how two copies become one.

export const FORMAT = 2;
export const CHARACTER = "character:chosen";
const LATEST_ATTEMPTS = 500;

export const blank = () => ({ format: FORMAT, attempts: {} });
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const isText = (value) => typeof value === "string" && value.length <= 200;
const listOf = (value, isItem) => Array.isArray(value) && value.every(isItem);

const isAttempt = (attempt) =>
  isText(attempt?.id) &&
  Number.isSafeInteger(attempt.at) &&
  typeof attempt.right === "boolean" &&
  typeof attempt.first === "boolean" &&
  (attempt.mistake === null || isText(attempt.mistake)) &&
  listOf(attempt.tests, isText) &&
  ["answer", "finish"].includes(attempt.kind);

/**
 * Attempts of format 1, each given its kind. That stored a finish as a right later try. A real
 * one has another answer at its exercise, or tests a mistake. schema.py migrates by the same rule.
 */
export function withKinds(attempts) {
  const isAnswer = (one) => one?.first || !one?.right || one.tests?.length;
  const answered = new Set(attempts.filter(isAnswer).map((one) => one?.exercise));
  return attempts.map((one) => ({ ...one, kind: one?.kind ?? (answered.has(one?.exercise) ? "answer" : "finish") }));
}

/**
 * The [name, item] of each piece of unfinished work from format 1. That held a game of Knockout Whist
 * apart, and any second one on the shelf "game". schema.py migrates by the same rule.
 */
export function withGamesKept(items, game) {
  const renamed = items.map(([name, item]) => [name.replace(/^game:/, "knockout:"), item]);
  return game ? [...renamed, [`knockout:saved ${game.seed}-${game.at}`, { version: 1, value: game }]] : renamed;
}

/** A record, a progress file or a homework file in today's format, if it was in an older one. */
export function migrated(record) {
  if (record?.format !== 1 || !isObject(record.attempts)) return record;
  const { game, ...rest } = record;
  const lists = Object.entries(record.attempts).map(([id, list]) => [id, Array.isArray(list) ? withKinds(list) : list]);
  const items = withGamesKept(Object.entries(record.kept ?? {}), game);
  if (items.length) rest.kept = Object.fromEntries(items);
  return { ...rest, format: FORMAT, attempts: Object.fromEntries(lists) };
}

const isKeptWork = (kept = {}) =>
  isObject(kept) && Object.values(kept).every((item) => Number.isSafeInteger(item?.version) && "value" in item);

/** Whether any unfinished work has a name that starts with `prefix`. */
export const hasKept = ({ kept = {} }, prefix = "") =>
  Object.entries(kept).some(([name, { value }]) => value && name !== CHARACTER && name.startsWith(prefix));
export const hasWork = (record) => Object.keys(record.attempts).length > 0 || hasKept(record);

const hasAttempts = (record) =>
  record?.format === FORMAT &&
  isObject(record.attempts) &&
  Object.values(record.attempts).every((list) => listOf(list, isAttempt));

export const triesAt = ({ attempts }, exercise) => (Object.hasOwn(attempts, exercise) ? attempts[exercise] : []);

/** A finish's stars end its id, so they go wherever it does: to a class, in homework, and through an earlier release. */
export const gradedId = (id, stars) => ([1, 2, 3].includes(stars) ? `${id}-stars-${stars}` : id);
const starsOf = ({ id, kind }) => (kind === "finish" ? Number(/-stars-([123])$/.exec(id)?.[1] ?? 3) : 0);
const mostStars = (attempts) => attempts.reduce((most, one) => Math.max(most, starsOf(one)), 0);

/** The stars of an exercise's best finish, or 0 if it has none. One that was not graded has three. */
export const starsAt = (record, exercise) => mostStars(triesAt(record, exercise));

/** Each attempt once, in order: the earliest, the earliest right one, the earliest of the best finishes and the latest few. */
function trimmed(attempts) {
  const all = [...new Map(attempts.map((one) => [one.id, one])).values()];
  all.sort((a, b) => a.at - b.at);
  const firstRight = all.findIndex((one) => one.right);
  const most = mostStars(all);
  const firstBest = all.findIndex((one) => starsOf(one) === most);
  return all.filter((_, i) => i === 0 || i === firstRight || i === firstBest || i >= all.length - LATEST_ATTEMPTS);
}

/** The list of an exercise that is not in `more` stays the same object, which is how sync.js knows to pass over it. */
export function withAttempts(record, more) {
  const lists = Object.entries(more).map(([exercise, list]) => [exercise, trimmed([...triesAt(record, exercise), ...list])]);
  return lists.length ? { ...record, attempts: { ...record.attempts, ...Object.fromEntries(lists) } } : record;
}

/** A value of null deletes. The item stays, so that its version carries the deletion to other devices. */
export const withKept = (record, name, value) => ({
  ...record,
  kept: { ...record.kept, [name]: { version: (record.kept?.[name]?.version ?? 0) + 1, value } },
});

/**
 * A miss leaves a go unfinished, and a right answer finishes one. Two devices can each have one
 * unfinished, which their two `first` tries show. A right answer that finishes none is a clean go,
 * and so is a finish with two stars or more.
 */
function showsCleanGo(tries) {
  if (mostStars(tries) >= 2) return true;
  let unfinished = 0;
  for (const { right, first } of tries.filter(({ kind }) => kind !== "finish")) {
    if (right && !unfinished) return true;
    if (right) unfinished -= 1;
    else if (first || !unfinished) unfinished += 1;
  }
  return false;
}

export const hasCleanGo = (record, exercise) => Boolean(record.kept?.[`clean:${exercise}`]?.value) || showsCleanGo(triesAt(record, exercise));

/** Merging or trimming lists of attempts can hide a clean go that one of them showed, so it is noted. */
export function withCleanGoes(record, attempts) {
  const isHidden = ([exercise, list]) => !hasCleanGo(record, exercise) && showsCleanGo([...list].sort((a, b) => a.at - b.at));
  return Object.entries(attempts).filter(isHidden).reduce((noted, [exercise]) => withKept(noted, `clean:${exercise}`, true), record);
}

/** The higher version wins. At the same version, a value wins over a deletion, as it does in posts.py. */
function withItem(record, name, item) {
  const { version = 0, value } = record.kept?.[name] ?? {};
  const wins = item.version > version || (item.version === version && item.value && !value);
  return wins ? { ...record, kept: { ...record.kept, [name]: item } } : record;
}

/** `change` is a record that holds only what is new. */
export const withChange = (record, { attempts, kept = {} }) =>
  Object.entries(kept).reduce((so, [name, item]) => withItem(so, name, item), withAttempts(record, attempts));

// A class may know the kind of an attempt from format 1 better than one device did.
const idAndKind = ({ id, kind }) => `${id} ${kind}`;

/** The change that makes `after` from `before`, or null if it has nothing new. Attempts are told apart by `markOf`. */
export function changeBetween(before, after, markOf = idAndKind) {
  const newIn = ([exercise, list]) => {
    const had = new Set(triesAt(before, exercise).map(markOf));
    return [exercise, list.filter((one) => !had.has(markOf(one)))];
  };
  const changed = Object.entries(after.attempts).filter(([exercise, list]) => list !== triesAt(before, exercise));
  const attempts = changed.map(newIn).filter(([, list]) => list.length);
  const kept = Object.entries(after.kept ?? {}).filter(([name, item]) => item !== before.kept?.[name]);
  return attempts.length || kept.length ? { attempts: Object.fromEntries(attempts), kept: Object.fromEntries(kept) } : null;
}

/** Whether a change has anything that the record lacks and would keep. Another kind is not enough, or two tabs could swap kinds for ever. */
export const lacks = (record, change) => Boolean(changeBetween(record, withChange(record, change), ({ id }) => id));

const isGameOrTest = (value) => Boolean(value?.moves ?? value?.answers);

/**
 * What to do with a file's unfinished work: "take" it, "skip" it, add it as a "copy" or "ask" the pupil.
 * Versions cannot say, since a file may come from a device that has counted its own.
 */
function choiceFor(name, theirs, item) {
  const ours = item?.value;
  if (!theirs || JSON.stringify(theirs) === JSON.stringify(ours)) return "skip";
  // Only Python can tell whether one of these is damaged, so table/copies.py chooses between them.
  if (item && [ours, theirs].some(isGameOrTest)) return "copy";
  if (!ours) return "take";
  if ([ours, theirs].every(Number.isInteger)) return theirs > ours ? "take" : "skip";
  return ["practice:choices", "puzzles:game", CHARACTER].includes(name) ? "skip" : "ask";
}

/** What was stored, and the valid parts of it as a record. */
export function checked(value) {
  if (!hasAttempts(value)) return { value, record: blank() };
  const { kept, ...record } = value;
  return { value, record: isKeptWork(kept) ? value : record };
}

/** A record from elsewhere in today's format. Throws if it is damaged or from a newer version. */
export function accepted(given) {
  const record = migrated(given);
  if (record?.format > FORMAT) throw new RangeError("The record is from a newer version.");
  if (!hasAttempts(record) || !isKeptWork(record.kept)) throw new TypeError("The record is damaged.");
  return record;
}

/**
 * Adds a record from elsewhere, and loses nothing. Throws if it is damaged.
 * The `clashes` are the [name, value] of any work in a file that could come in only in place of different work.
 */
export function merged(before, given, fromFile) {
  const other = accepted(given);
  let record = withAttempts(before, other.attempts);
  const clashes = [];
  for (const [name, item] of Object.entries(other.kept ?? {})) {
    const choice = fromFile && choiceFor(name, item.value, record.kept?.[name]);
    if (!fromFile) record = withItem(record, name, item);
    if (choice === "take") record = withItem(withKept(record, name, item.value), name, item);
    if (choice === "copy") record = withKept(record, `${name} copy ${Math.random().toString(16).slice(2, 10)}`, item.value);
    if (choice === "ask") clashes.push([name, item.value]);
  }
  return { record: [before.attempts, other.attempts].reduce(withCleanGoes, record), clashes };
}
