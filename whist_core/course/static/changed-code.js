// The code that a student has changed in the site, to go with their homework.

/** @typedef {{title: string, cells: {source: string, changed: boolean}[]}} LessonCode */

const isCode = ([name, { value }]) => name.startsWith("code:") && typeof value === "string";

/** @param {Record<string, {value: unknown}>} kept */
export const hasTypedCode = (kept) => Object.entries(kept).some(isCode);

/**
 * Every code cell of each lesson that they have changed, since their cells lean on the others.
 * Throws if the lessons' own code cannot be fetched.
 * @param {Record<string, {value: unknown}>} kept The unfinished work in their record.
 * @returns {Promise<LessonCode[]>}
 */
export async function changedCode(kept) {
  const typed = new Map(Object.entries(kept).filter(isCode).map(([name, { value }]) => [name, value]));
  const isSite = "build" in document.documentElement.dataset;
  if (!isSite || !typed.size) return [];
  const lessons = await (await fetch(new URL("lesson-code.json", import.meta.url))).json();
  const asTyped = ({ name, source }) => ({ source: typed.get(`code:${name}`) ?? source, changed: typed.has(`code:${name}`) });
  return lessons
    .map(({ title, cells }) => ({ title, cells: cells.map(asTyped) }))
    .filter(({ cells }) => cells.some(({ changed }) => changed));
}
