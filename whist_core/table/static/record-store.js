// A record in localStorage: a snapshot, and a journal of the changes since, so that an answer writes little.
//
// Each line of the journal is a small record to merge in. Merging one twice changes nothing, so a page
// that is killed between writing a snapshot and removing the journal has lost nothing.
import { checked, FORMAT, migrated, withChange } from "./merging.js";

// About 100 answers. Every change rewrites the journal, and a full one costs a snapshot.
const JOURNAL_CHARACTERS = 20_000;

/** What a damaged text or blocked storage gives is null. */
function orNull(read) {
  try {
    return read();
  } catch {
    return null;
  }
}

const parse = (text) => checked(orNull(() => migrated(JSON.parse(text))));

/** @param {string} place The base URL, and then any child's id. */
export function recordStore(place) {
  const keys = [`whist-progress:${place}`, `whist-journal:${place}`];
  const [snapshotKey, journalKey] = keys;
  // Every table asks at every change, and a record can be a megabyte.
  let cache = { snapshot: null, journal: "", ...parse(null) };

  /** The `value` of the snapshot, whatever it is, and the valid `record` that it and the journal make. */
  function read() {
    const snapshot = orNull(() => localStorage.getItem(snapshotKey));
    const journal = (snapshot && orNull(() => localStorage.getItem(journalKey))) ?? "";
    if (snapshot === cache.snapshot && journal === cache.journal) return cache;
    if (snapshot !== cache.snapshot || !journal.startsWith(cache.journal)) cache = { snapshot, journal: "", ...parse(snapshot) };
    const changes = journal.slice(cache.journal.length).split("\n").filter(Boolean).map((line) => parse(line).record);
    const record = changes.filter(({ owner }) => owner === cache.record.owner).reduce(withChange, cache.record);
    return (cache = { ...cache, journal, record });
  }

  function write(key, text) {
    try {
      localStorage.setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }

  /** Whether the browser has stored it. */
  function replace(record) {
    // A later version's record is not ours to overwrite.
    if (read().value?.format > FORMAT) return false;
    const snapshot = JSON.stringify(record);
    if (!write(snapshotKey, snapshot)) return false;
    localStorage.removeItem(journalKey);
    cache = { snapshot: localStorage.getItem(snapshotKey), journal: "", value: record, record };
    return true;
  }

  /**
   * Whether the browser has stored it.
   * @param {object} change A record that holds only what is new.
   */
  function add(change) {
    const { value, record, journal } = read();
    const longer = `${journal}\n${JSON.stringify(change)}`;
    const fits = value?.format === FORMAT && longer.length <= JOURNAL_CHARACTERS;
    return (fits && write(journalKey, longer)) || replace(withChange(record, change));
  }

  /**
   * The change that another tab's write added to the journal, as a list of one or none.
   * @param {StorageEvent} event
   */
  const addedBy = ({ key, newValue }) => (key === journalKey && newValue ? [parse(newValue.split("\n").pop()).record] : []);

  /** Blocked storage holds nothing to remove. */
  const remove = () => orNull(() => keys.forEach((key) => localStorage.removeItem(key)));

  return { keys, read, add, addedBy, replace, remove };
}
