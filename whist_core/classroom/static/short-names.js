// The names that pupils go by on the board: a first name, with an initial where it is needed.
import { folded } from "../names.js";

/** @typedef {import("./register.js").Person} Person */

/**
 * Nothing for a Chinese or Korean name, whose first character can be the whole surname.
 * @param {string} name
 */
const initial = (name) => name.match(/^(?![\p{Script=Han}\p{Script=Hangul}])\p{L}/u)?.[0].toUpperCase() ?? "";

/**
 * Each person with a `name`, and with a `doubt` if they are listed twice or may be in the class.
 * @param {Person[]} people
 * @param {string[]} inClass
 * @returns {(Person & { name: string })[]}
 */
export function shortened(people, inClass) {
  const keys = people.map(({ first, middle, last }) => ({
    first: folded(first),
    last: folded(last),
    whole: [first, middle, last].map(folded).join("/"),
  }));
  const taken = inClass.map(folded);
  const initialled = taken.map((name) => name.match(/^(.+) \p{L}$/u)?.[1]);
  return people.map((person, place) => {
    if (person.doubt) return { ...person, name: "" };
    const { first, last, whole } = keys[place];
    const namesakes = keys.filter((other) => other.first === first && other.whole !== whole);
    // Brothers may share both names, and differ in the one between.
    const telling = person.middle && namesakes.some((other) => other.last === last) ? person.middle : person.last;
    const name = namesakes.length || initialled.includes(first) ? `${person.first} ${initial(telling)}`.trim() : person.first;
    const isRepeat = keys.findIndex((other) => other.whole === whole) < place;
    // The class's only Ada has no initial, so a register with two cannot say which she is.
    const mayBeIn = taken.includes(first) ? `The class has a pupil called ${person.first}. Tick if this is another.` : "";
    return { ...person, name, doubt: isRepeat ? "Listed twice" : taken.includes(folded(name)) ? "In the class already" : mayBeIn };
  });
}

/**
 * No two alike, here or in the class: the second "Sam B" is "Sam B (2)".
 * @param {string[]} names
 * @param {string[]} inClass
 */
export function toldApart(names, inClass) {
  const taken = new Set(inClass.map(folded));
  return names.map((name) => {
    let free = name;
    for (let number = 2; taken.has(folded(free)); number++) free = `${name} (${number})`;
    taken.add(folded(free));
    return free;
  });
}
