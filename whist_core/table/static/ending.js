// How a game ends for the reader: who won or who is out, the stars, and the celebration.
import { drawCharacter } from "./characters.js";
import { sounds, starsInWords } from "./device.js";
import { h } from "./dom.js";
import { isStill } from "./motion.js";
import { drawPicture } from "./pictures.js";
/** @import { Felt, Presented, Seat } from "scene" */

const SPREAD = ["10D", "JC", "QH", "KS", "AH"];
const STAR = "M24 4l6 13 14 2-10 10 2 14-12-7-12 7 2-14L4 19l14-2z";
const SUITS = [
  "M12 2C8 7 3 9 3 14c0 4 5 5 8 2l-2 6h6l-2-6c3 3 8 2 8-2 0-5-5-7-9-12z",
  "M12 22C7 17 2 13 2 8c0-6 8-7 10-1 2-6 10-5 10 1 0 5-5 9-10 14z",
  "M12 2c-5 0-6 6-3 8-8-2-9 10-2 8l4-2-2 6h6l-2-6 4 2c7 2 6-10-2-8 3-2 2-8-3-8z",
  "M12 1l9 11-9 11-9-11z",
];
const RAYS = 12;
const FALLING = 28;
const FALL_MS = 1500;

/** `path` is one of this file's own outlines, in a square of this `size`. */
const drawShape = (name, size, path, attributes) =>
  Object.assign(h(`span.${name}`, attributes), {
    innerHTML: `<svg viewBox="0 0 ${size} ${size}" aria-hidden="true"><path d="${path}"/></svg>`,
  });

function drawRays() {
  const edge = (step) => [Math.cos, Math.sin].map((along) => Math.round(500 + 500 * along((step * Math.PI) / RAYS)));
  const rays = Array.from({ length: RAYS }, (_, i) => `M500 500L${edge(2 * i - 0.5)}L${edge(2 * i + 0.5)}z`);
  return drawShape("rays", 1000, rays.join(""));
}

const drawSpread = () =>
  h("span.flourish", { "aria-hidden": "true" }, SPREAD.map((id, i) => drawPicture({ id }, `--turn:${i - 2}`)));

/** @param {number} stars */
const drawStars = (stars) =>
  h("div.stars", { role: "img", "aria-label": starsInWords(stars) },
    [1, 2, 3].map((star) => drawShape("star", 48, STAR, { "data-won": star <= stars })));

/** @param {Seat} seat */
const placeOf = (seat) => seat.badges.find(([id]) => id === "place")?.[1];

/** @type {(seat: Seat, goesOn: boolean) => HTMLElement} */
const drawOther = (seat, goesOn) =>
  h("li", {}, drawCharacter(seat.avatar, seat.mood), h("bdi", {}, seat.name), h("b", {}, placeOf(seat) ?? (goesOn && "still in")));

/** Those who are still in come first, and then the rest by their places. */
const rankOf = (seat) => Number(placeOf(seat)?.match(/\d+/) ?? 0);

/** @param {Felt} felt */
export function drawEnding({ ending, seats, info }) {
  const { kind, title, stars } = ending;
  const others = seats.filter((_, place) => !ending.seats.includes(place)).sort((a, b) => rankOf(a) - rankOf(b));
  return h("div.ending", { "data-kind": kind },
    h("p.ending-info", {}, info),
    h("div.stage", {},
      kind === "won" && drawRays(),
      kind !== "out" && drawSpread(),
      h("div.heroes", {}, ending.seats.map((place) => drawCharacter(seats[place].avatar, seats[place].mood))),
      h("p.banner", {}, h("bdi", {}, title))),
    h("div.reward", {}, stars && drawStars(stars), ending.next_star && h("p", {}, ending.next_star)),
    h("ul.others", { "aria-label": "The other players" }, others.map((seat) => drawOther(seat, kind === "out"))));
}

/** @param {HTMLElement} ending */
function dropSuits(ending) {
  for (let i = 0; i < FALLING; i += 1) {
    const suit = drawShape("confetti", 24, SUITS[i % 4], { "data-colour": i % 5, style: `left:${(95 * i) / FALLING}%` });
    const fallen = `translate(${80 * Math.random() - 40}px, ${ending.offsetHeight + 80}px) rotate(${720 * Math.random() - 360}deg)`;
    const delay = 0.35 * FALL_MS * Math.random();
    ending.append(suit);
    suit.animate({ transform: ["none", fallen] }, { delay, duration: FALL_MS - delay, easing: "ease-in" }).onfinish = () => suit.remove();
  }
}

/**
 * Marks the moment when the last trick gives way to an ending.
 * One that is only come back to, after a reload or a review, stays still.
 * @param {HTMLElement} root
 * @param {Presented} before
 * @param {Presented} scene
 */
export function celebrate(root, before, scene) {
  const kind = scene.felt?.ending?.kind;
  // A table that scores real cards shows no trick, so there any new ending counts.
  const isNew = before.large ? before.prompt !== scene.prompt : before.felt?.seats.some((seat) => seat.wins);
  if (!kind || before.depth !== scene.depth || !isNew) return;
  sounds.play(kind === "won" ? "fanfare" : "farewell");
  if (isStill()) return;
  const ending = root.querySelector(".whist-ending");
  const pop = (selector, first, apart) =>
    ending.querySelectorAll(selector).forEach((part, i) =>
      part.animate({ transform: ["scale(0)", "scale(1.25)", "none"], offset: [0, 0.65, 1] }, { duration: 400, delay: first + apart * i, fill: "backwards" }));
  pop(".whist-heroes > *", 0, 100);
  pop(".whist-star[data-won] svg", 450, 280);
  // With only a first frame, each card ends where the style sheet puts it.
  for (const card of ending.querySelectorAll(".whist-flourish > *")) card.animate([{ transform: "none", offset: 0 }], { duration: 500, easing: "ease-out" });
  if (kind === "won") dropSuits(ending);
}
