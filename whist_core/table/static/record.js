// One table's link to the progress record.
//
// A table is opened with the parts of the record that its activity reads. If anything else changes
// those parts, or the record passes to another pupil, the table is out of date and is opened again.
import { dealsPage, fragmentFor } from "./address.js";
import { progress } from "./device.js";

const MOST_CHARACTERS = 300_000;

/** As many of these as a message has room for, preferring the last. */
function lastThatFit(items) {
  let room = MOST_CHARACTERS;
  const fits = (item) => {
    const size = JSON.stringify(item).length;
    return size <= room && (room -= size) >= 0;
  };
  return [...items].reverse().filter(fits).reverse();
}

/** What shows a pupil's mistakes: the last time that each was made, and the first tries that test any. */
function evidenceOfMistakes(attempts) {
  const all = Object.values(attempts).flat().sort((a, b) => a.at - b.at);
  const lastMade = new Map(all.map((one) => [one.mistake, one]));
  const tells = (one) => (one.first && one.tests.length) || (one.mistake && lastMade.get(one.mistake) === one);
  const sent = new Set(lastThatFit(all.filter(tells)));
  const lists = Object.entries(attempts).map(([exercise, list]) => [exercise, list.filter((one) => sent.has(one))]);
  return Object.fromEntries(lists.filter(([, list]) => list.length));
}

/**
 * A [name, at, right] for each first try and finish at an exercise that starts with the table's id and a hyphen.
 * @param {{ id: string, reads: readonly string[] }} scene
 */
function familyOf({ id, reads }) {
  if (!id || !reads.includes("family")) return [];
  const { attempts } = progress.read();
  const goesAt = (exercise) =>
    attempts[exercise].filter(({ first, kind }) => first || kind === "finish").map(({ at, right }) => [exercise.slice(id.length + 1), at, right]);
  return Object.keys(attempts).filter((exercise) => exercise.startsWith(`${id}-`)).flatMap(goesAt);
}

function partsFor({ id, reads, shelf }) {
  const { format, attempts, kept = {} } = progress.read();
  const parts = { format, attempts: {} };
  if (reads.includes("first-try") && Object.hasOwn(attempts, id)) parts.attempts[id] = attempts[id].slice(0, 1);
  const onShelf = ([name, { value }]) => value && name.startsWith(`${shelf}:`);
  if (shelf) parts.kept = Object.fromEntries(lastThatFit(Object.entries(kept).filter(onShelf)));
  return parts;
}

export function linkToRecord() {
  let known, opening, fragment;
  let writing = false;
  // Mistakes are read again only when work comes from elsewhere. One made in another tab can wait.
  let merges = 0;
  addEventListener("whist-progress", ({ detail }) => (merges += Number(detail.cause === "merge")));
  const state = (scene) => JSON.stringify([progress.owner(), partsFor(scene), familyOf(scene).length, scene.reads.includes("mistakes") && merges]);
  const isBehind = (scene) => !writing && state(scene) !== known;

  return {
    isBehind,

    /** The message that opens the table. */
    open(scene) {
      [known, opening] = [state(scene), { owner: progress.owner() }];
      const parts = partsFor(scene);
      if (scene.reads.includes("mistakes")) parts.attempts = evidenceOfMistakes(progress.read().attempts);
      if (scene.reads.includes("family")) parts.family = lastThatFit(familyOf(scene).sort((a, b) => a[1] - b[1]));
      fragment = fragmentFor(scene);
      return { query: location.search, fragment, deals_page: dealsPage(), progress: parts };
    },

    /** The message to send if the address now has another link for the table, or has lost its own. */
    follow(scene) {
      const before = fragment;
      fragment = fragmentFor(scene);
      return fragment !== before && { fragment };
    },

    /** Stands for the record as the table knows it now. It goes with a message's reply to `write`. */
    ticket: () => opening,

    /** An answer always counts, for whoever gave it. Work that was built on an old record does not. */
    write(scene, effects, ticket) {
      const current = ticket === opening && !isBehind(scene);
      writing = current;
      try {
        for (const { kind, exercise, attempt, name, value } of effects) {
          if (kind === "attempt") progress.addAttempt(exercise, attempt, ticket.owner);
          if (kind === "keep" && current) progress.keep(name, value);
        }
      } finally {
        writing = false;
      }
      if (current) known = state(scene);
    },
  };
}
