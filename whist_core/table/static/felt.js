// The felt: seats, hands and the trick. It knows no rules, only where things go.
import { drawCharacter } from "./characters.js";
import { SUIT_OF } from "./device.js";
import { control, h, inked } from "./dom.js";
import { drawEnding } from "./ending.js";
import { tiltsAt } from "./near-hand.js";
import { drawBack, drawPicture } from "./pictures.js";
/** @import { Face, Felt, Seat, Status, Stock } from "scene" */

// Clockwise from the near seat: its side, then where its card lands (across 0 to 1, rows down).
const PLACES = {
  1: [["near"]],
  2: [["near", 0.82, 0.25], ["far", 0.18, 0]],
  3: [["near", 0.5, 0.45], ["left", 0, 0], ["right", 1, 0]],
  4: [["near", 0.5, 1], ["left", 0, 0.5], ["far", 0.5, 0], ["right", 1, 0.5]],
  5: [["near", 0.5, 1.1], ["left", 0, 1], ["far", 0.24, 0], ["far", 0.76, 0], ["right", 1, 1]],
  6: [["near", 0.5, 1.1], ["left", 0, 1.05], ["left", 0, 0.05], ["far", 0.5, 0], ["right", 1, 0.05], ["right", 1, 1.05]],
  7: [["near", 0.5, 1.15], ["left", 0.1, 1.1], ["left", 0, 0.1], ["far", 0.335, 0], ["far", 0.665, 0], ["right", 1, 0.1], ["right", 0.9, 1.1]],
};

const PARTS_IN_WORDS = { new: "just drawn", played: "you played this", better: "better" };
const WAY_ROUND = [0, 90, 180, 270].map((degrees) => `<path transform="rotate(${degrees})" d="M-7 41A42 42 0 0 1-40 12m-3 13 3-13 12 6"/>`).join("");

/** @type {(key: string, status: Status) => string | null} */
export const markOf = (key, { chosen, tone }) => (tone !== "plain" && chosen.includes(key) ? tone : null);

/**
 * A card. `status` is the feedback now showing: the cards that it names light up.
 * @param {Face} face
 * @param {Status} status
 */
export function drawFace(face, status, about = "", style = null) {
  const { card, caption, part } = face;
  const mark = markOf(card.id, status);
  const label = [card.name, about, caption, PARTS_IN_WORDS[part], mark].filter(Boolean).join(", ");
  const lit = `${status.note} ${status.text}`.includes(card.label);
  const shared = { "data-card": card.id, "data-lit": lit, "data-part": part || null, "data-mark": mark, "aria-label": label, style };
  const tag = { follows: inked(card.label.at(-1)), trumps: "trump", new: "new", played: "you played", better: "★ better" }[part];
  const parts = [drawPicture(card), tag && h("span.tag", { "aria-hidden": "true" }, tag), caption && h("span.caption", {}, caption)];
  return face.button || face.live
    ? h("button.card", { ...control(face), ...shared }, parts)
    : h("span.card", { role: "img", "data-key": card.id, ...shared }, parts);
}

/** @param {Seat} seat */
const hasBadge = (seat, badge) => seat.badges.some(([id]) => id === badge);
const isOut = (seat) => hasBadge(seat, "out");

const drawPiles = ({ tricks }) => h("span.piles", { "aria-hidden": "true", "data-several": tricks > 3, "data-tall": tricks > 7 }, Array.from({ length: tricks }, () => h("i")));

/** @param {Seat} seat */
const drawStages = ({ stages }) =>
  h("div.stages", {}, stages.map((tricks, i) => [h("span", {}, `Stage ${i + 1}: `, h("b", {}, String(tricks))), drawPiles({ tricks })]));

/** @param {Seat} seat */
const drawWon = (seat) => (seat.stages.length ? drawStages(seat) : seat.tricks != null && drawPiles(seat));

/** @param {Seat} seat */
function drawPlate(seat, piles) {
  const tricks = seat.tricks != null && [h("b", {}, String(seat.tricks)), seat.tricks === 1 ? " trick" : " tricks"];
  return h("div.plate", { "data-active": seat.active },
    drawCharacter(seat.avatar, seat.mood),
    piles && drawPiles(seat),
    h("span.who", {}, h("bdi.name", {}, seat.name), tricks && h("span.tricks", {}, tricks)),
    h("span.badges", {}, seat.badges.map(([id, label]) => h("span.badge", { "data-badge": id }, label))));
}

function drawBacks(count) {
  const step = Math.min(12, 64 / count);
  const backs = Array.from({ length: count }, (_, i) => {
    const back = drawBack();
    back.setAttribute("style", `--tilt:${Math.round(step * (i - (count - 1) / 2))}`);
    return back;
  });
  return h("div.backs", { role: "img", "aria-label": `${count} hidden cards` }, backs);
}

/** @param {Seat} seat */
function drawHand(seat, isNear, status) {
  if (!seat.slots) return (seat.tricks != null || seat.backs > 0) && drawBacks(seat.backs);
  if (isNear) return h("div.hand", {}, seat.hand.map((face, i) => drawFace(face, status, "", tiltsAt(i, seat))));
  const gaps = Array.from({ length: seat.slots - seat.hand.length }, () => h("span.gap"));
  return h("div.hand", {}, seat.hand.map((face) => drawFace(face, status)), gaps);
}

/**
 * @param {Seat} seat
 * @param {number} place
 * @param {Felt} felt
 */
function drawSeat(seat, place, felt, status) {
  const about = { role: "group", "aria-label": seat.name, "data-key": place, "data-out": isOut(seat), "data-answer": seat.answer || null };
  const turn = place === 0 && felt.turn && h("span.turn", { "data-mine": seat.active && seat.slots > 0, "aria-live": "polite" }, felt.turn);
  const open = !felt.scores && seat.slots > 0;
  const holding = felt.scores ? drawWon(seat) : drawHand(seat, place === 0, status);
  const upright = !felt.scores && !open && ["left", "right"].includes(PLACES[felt.seats.length][place][0]);
  return h("div.seat", { ...about, "data-hand": open, "data-upright": upright }, drawPlate(seat, !felt.scores), turn, holding);
}

/** Degrees, from -3 to 3. No card lands quite straight, and each always lands the same way. */
const tiltOf = ({ id }) => ((id.charCodeAt(0) * 3 + id.charCodeAt(id.length - 1)) % 7) - 3;

/** @param {Seat} seat */
function drawSlot(seat, place, [, x, y], status) {
  const about = [`played by ${seat.name}`, seat.led && "led", seat.wins && "wins"].filter(Boolean).join(", ");
  const filled = seat.played || seat.knocked;
  return h("div.slot", { "data-key": place, "data-answer": seat.answer || null, "data-led": seat.led, "data-wins": seat.wins, style: `--x:${x};--y:${y}` },
    h("span.spot", {},
      seat.played ? drawFace(seat.played, status, about, `--tilt:${tiltOf(seat.played.card)}`) : h("span.space", { "data-knock": seat.knocked }, seat.knocked && "knock"),
      seat.led && h("span.tag.led", { "aria-hidden": "true" }, inked(seat.played.card.label.at(-1)), " led")),
    filled && h("bdi.by", {}, seat.wins && "★ ", seat.name));
}

/** @param {Stock} stock */
const drawStock = ({ top, count, under }, status) =>
  h("div.stock", { role: "group", "aria-label": "The stock" },
    h("span.deck", {}, drawFace(top, status, "face up"), under && drawFace(under, status, "under the face-up card")),
    `Stock: ${count}`);

const drawWayRound = () =>
  Object.assign(h("span.clockwise", { role: "img", "aria-label": "Turns go to the left, which is clockwise" }), {
    innerHTML: `<svg viewBox="-50 -50 100 100">${WAY_ROUND}</svg>`,
  });

/**
 * @param {Felt} felt
 * @param {Status} status
 */
export function drawFelt(felt, status) {
  if (felt.ending) return h("div.felt", { "data-ending": true }, drawEnding(felt));
  const places = PLACES[felt.seats.length];
  const side = (name) => felt.seats.flatMap((seat, i) => (places[i][0] === name ? drawSeat(seat, i, felt, status) : []));
  const symbol = Object.keys(SUIT_OF).find((sign) => SUIT_OF[sign] === felt.trumps);
  const trick = () =>
    h("div.trick", { role: "group", "aria-label": "The trick", style: `--rows:${places[0][2] + 1}` },
      felt.seats.map((seat, i) => !isOut(seat) && drawSlot(seat, i, places[i], status)));
  const crowd = { "data-seats": places.length, "data-many": places.length > 4, "data-bare": felt.seats.every(({ badges }) => !badges.length) };
  return h("div.felt", { ...crowd, "data-scores": felt.scores, "data-tone": status.tone },
    h("div.threads"),
    h("div.bar", {},
      felt.turned && h("span.turned", {}, drawFace(felt.turned, status, "turned up"), "turned up"),
      felt.trumps && h("span.trumps", {}, "Trumps: ", inked(symbol), ` ${felt.trumps}`),
      felt.info && h("span.info", {}, felt.info)),
    h("div.far", {}, side("far")),
    h("div.left", {}, side("left"), felt.stock && drawStock(felt.stock, status)),
    felt.scores ? places.length > 2 && drawWayRound() : places.length > 1 && trick(),
    h("div.right", {}, side("right")),
    h("div.near", {}, side("near")));
}
