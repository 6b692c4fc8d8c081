// When two names are one. The class's nicknames.py has the same rule, and a file of cases holds them equal.

// Accents, invisible characters and apostrophes. The vowel signs of other scripts are not among them.
const IGNORED = /[\u0300-\u036f]|[\ufe00-\ufe0f]|\p{Cf}/gu;
const APOSTROPHES = /['’‘ʼ`´]/g;

/**
 * The same text for two names that a teacher would take for one: its words, in one case and without
 * accents, parted by single spaces. A name with no letter or digit, such as 🦊, keeps its symbols.
 * @param {string} name
 * @returns {string}
 */
export function folded(name) {
  const bare = name.replace(APOSTROPHES, "").normalize("NFKD").replace(IGNORED, "");
  // By way of capitals, so that ß is ss and ı is i.
  const text = bare.toLowerCase().toUpperCase().toLowerCase().replaceAll("ς", "σ");
  return (text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? text.match(/\S+/g) ?? []).join(" ");
}
