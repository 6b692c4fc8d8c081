// The progress record as plain data: its shape, its migration, and how two copies become one.

export const FORMAT = 2;
const LATEST_KEPT = 500;
const MOST_MOVES = 400;
const TEST_LENGTH = 17;
const MOVE = /^((10|[2-9JQKA])[SHDC]|knock|spades|hearts|diamonds|clubs)$/i;

export const blank = () => ({ format: FORMAT, attempts: {}, game: null });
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

/** A record, a progress file or a homework file in today's format, if it was in an older one. */
export function migrated(record) {
  if (record?.format !== 1 || !isObject(record.attempts)) return record;
  const lists = Object.entries(record.attempts).map(([id, list]) => [id, Array.isArray(list) ? withKinds(list) : list]);
  return { ...record, format: FORMAT, attempts: Object.fromEntries(lists) };
}

// Only the engine can say whether the moves are legal, so a game from a file never ends another.
const isGame = (game) =>
  game === null ||
  ([game?.at, game?.seed].every(Number.isSafeInteger) &&
    [2, 3, 4, 5, 6, 7].includes(game.players) &&
    ["shared", "single", "each", "none"].includes(game.dogs_life) &&
    ["easy", "medium", "hard"].includes(game.opponents) &&
    listOf(game.moves, (move) => isText(move) && MOVE.test(move)) &&
    game.moves.length <= MOST_MOVES);

const isShelf = (kept = {}) =>
  isObject(kept) && Object.values(kept).every((item) => Number.isSafeInteger(item?.version) && "value" in item);

/** A game as text, which is the same for the same position whenever it was saved. */
export const stateOf = (game) =>
  game && [game.seed, game.players, game.dogs_life, game.opponents, ...game.moves].join(" ");
export const carriesOn = (game, from) => `${stateOf(game)} `.startsWith(`${stateOf(from)} `);

const hasAttempts = (record) =>
  record?.format === FORMAT &&
  isObject(record.attempts) &&
  Object.values(record.attempts).every((list) => listOf(list, isAttempt));

/** Each attempt once, in order: the earliest, the earliest right one and the latest few. */
function trimmed(attempts) {
  const all = [...new Map(attempts.map((one) => [one.id, one])).values()];
  all.sort((a, b) => a.at - b.at);
  const firstRight = all.findIndex((one) => one.right);
  return all.filter((_, i) => i === 0 || i === firstRight || i >= all.length - LATEST_KEPT);
}

export function withAttempts(record, more) {
  const attempts = new Map(Object.entries(record.attempts));
  for (const [exercise, list] of Object.entries(more)) {
    attempts.set(exercise, trimmed([...(attempts.get(exercise) ?? []), ...list]));
  }
  return { ...record, attempts: Object.fromEntries(attempts) };
}

/** Null deletes, and the version tells other copies so. */
export const withKept = (record, name, value) => ({
  ...record,
  kept: { ...record.kept, [name]: { version: (record.kept?.[name]?.version ?? 0) + 1, value } },
});

/** A game that met another waits here, until the pupil says which to carry on. */
export const withAside = (record, game) => withKept(record, `game:${game.seed}-${game.at}`, game);

/**
 * A miss leaves a go unfinished, and a right answer finishes one. Two devices can each have one
 * unfinished, which their two `first` tries show. A right answer that finishes none is a clean go.
 */
function showsCleanGo(tries) {
  let unfinished = 0;
  for (const { right, first } of tries) {
    if (right && !unfinished) return true;
    if (right) unfinished -= 1;
    else if (first || !unfinished) unfinished += 1;
  }
  return false;
}

export const hasCleanGo = ({ attempts, kept }, exercise) =>
  Boolean(kept?.[`clean:${exercise}`]?.value) || (Object.hasOwn(attempts, exercise) && showsCleanGo(attempts[exercise]));

/** Merging or trimming lists of attempts can hide a clean go that one of them showed, so it is noted. */
export function withCleanGoes(record, attempts) {
  const isHidden = ([exercise, list]) => !hasCleanGo(record, exercise) && showsCleanGo([...list].sort((a, b) => a.at - b.at));
  return Object.entries(attempts).filter(isHidden).reduce((noted, [exercise]) => withKept(noted, `clean:${exercise}`, true), record);
}

/** Of two copies, the later version wins. */
const withItem = (record, name, item) =>
  item.version > (record.kept?.[name]?.version ?? 0) ? { ...record, kept: { ...record.kept, [name]: item } } : record;

const isTest = (sheet) =>
  Number.isInteger(sheet.seed) && listOf(sheet.answers, (answer) => listOf(answer, isText)) && sheet.answers.length <= TEST_LENGTH;

/** Whether this is work at all, and not a deletion or a damaged test. */
const isWork = (name, value) => Boolean(value) && (!name.startsWith("practice:test ") || isTest(value));

/** Whether `later` is the same work as `earlier`, at the same point or further on. */
function goesOnFrom(later, earlier) {
  if (Number.isInteger(later) && Number.isInteger(earlier)) return later >= earlier;
  const steps = ["answers", "moves"].find((key) => Array.isArray(later[key]) && Array.isArray(earlier[key]));
  const rewound = steps ? { ...later, [steps]: later[steps].slice(0, earlier[steps].length) } : later;
  return JSON.stringify(rewound) === JSON.stringify(earlier);
}

/**
 * What to do with a file's unfinished work: "take" it, "skip" it or "ask" the pupil. Versions cannot
 * say, since a file may come from a device that has counted its own.
 */
function choiceFor(name, theirs, ours) {
  if (!isWork(name, theirs)) return "skip";
  if (!isWork(name, ours)) return "take";
  if (name === "practice:choices" || goesOnFrom(ours, theirs)) return "skip";
  // Only the engine can say whether a game's further moves are legal.
  return goesOnFrom(theirs, ours) && !theirs.moves ? "take" : "ask";
}

function withGame(record, game) {
  const ours = record.game;
  if (!game || (ours && carriesOn(ours, game))) return record;
  if (!ours) return { ...record, game };
  return carriesOn(game, ours) ? withAside({ ...record, game }, ours) : withAside(record, game);
}

/** What was stored, and the sound parts of it as a record. */
export function checked(value) {
  if (!hasAttempts(value)) return { value, record: blank() };
  const { kept, ...record } = { ...value, game: isGame(value.game) ? value.game : null };
  return { value, record: kept && isShelf(kept) ? { ...record, kept } : record };
}

/**
 * Adds a record from elsewhere, and loses nothing. Throws if it is unsound.
 * The `clashes` are the [name, value] of any work in a file that could come in only in place of different work.
 */
export function merged(before, given, fromFile) {
  const other = migrated(given);
  if (other?.format > FORMAT) throw new RangeError("The record is from a newer version.");
  if (!hasAttempts(other) || !isGame(other.game) || !isShelf(other.kept)) throw new TypeError("The record is damaged.");
  let record = withAttempts(before, other.attempts);
  const clashes = [];
  for (const [name, item] of Object.entries(other.kept ?? {})) {
    const choice = fromFile && choiceFor(name, item.value, record.kept?.[name]?.value);
    if (!fromFile) record = withItem(record, name, item);
    if (choice === "take") record = withItem(withKept(record, name, item.value), name, item);
    if (choice === "ask") clashes.push([name, item.value]);
  }
  return { record: withGame([before.attempts, other.attempts].reduce(withCleanGoes, record), other.game), clashes };
}
