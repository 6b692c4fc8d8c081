// Suits, counts and lists in English.

export const SUIT_OF = { "♠": "spades", "♥": "hearts", "♦": "diamonds", "♣": "clubs" };

/** @type {(number: number, noun: string) => string} "1 pupil" or "3 pupils". */
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** @type {(items: Iterable<string>) => string} "Ada, Sam and Tom", each of them once. */
export const listed = (items) => new Intl.ListFormat("en-GB").format(new Set(items));

/** @type {(stars: number) => string} */
export const starsInWords = (stars) => `${counted(stars, "star")} out of 3`;
