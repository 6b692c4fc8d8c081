// The felt: seats, hands and the trick. It knows no rules, only where things go.
import CARD_PICTURES from "./card-pictures.json";
import { control, h, inked, SUIT_OF } from "./dom.js";
/** @import { Face, Felt, Seat, Status, Stock } from "scene" */

const AVATARS = { you: "🙂", fox: "🦊", owl: "🦉", hare: "🐇", badger: "🦡", otter: "🦦", wren: "🐦", frog: "🐸", robot: "🤖" };
const OWN_FACES = { glad: "🥳", puzzled: "🤔" };
const DOG = "🐶";

// Clockwise from the near seat: its side, then where its card lands (across 0 to 1, rows down).
const PLACES = {
  1: [["near"]],
  2: [["near", 0.82, 0.25], ["far", 0.18, 0]],
  3: [["near", 0.5, 0.45], ["left", 0, 0], ["right", 1, 0]],
  4: [["near", 0.5, 1], ["left", 0, 0.5], ["far", 0.5, 0], ["right", 1, 0.5]],
  5: [["near", 0.5, 1.2], ["left", 0, 1], ["far", 0.22, 0], ["far", 0.78, 0], ["right", 1, 1]],
  6: [["near", 0.5, 1.4], ["left", 0, 1.2], ["left", 0, 0.2], ["far", 0.5, 0], ["right", 1, 0.2], ["right", 1, 1.2]],
  7: [["near", 0.5, 2], ["left", 0, 2], ["left", 0, 1], ["far", 0.22, 0], ["far", 0.78, 0], ["right", 1, 1], ["right", 1, 2]],
};

// A page's translator would take the A and the K for words.
export const drawPicture = (card, style) =>
  Object.assign(h("span.picture", { translate: "no", style }), { innerHTML: CARD_PICTURES[card.id] });

/** @type {(key: string, status: Status) => string | null} */
export const markOf = (key, { chosen, tone }) => (tone !== "plain" && chosen.includes(key) ? tone : null);

/**
 * A card. `status` is the feedback now showing: the cards that it names light up.
 * @param {Face} face
 * @param {Status} status
 */
export function drawFace(face, status, about = "") {
  const { card, caption, part } = face;
  const mark = markOf(card.id, status);
  const label = [card.name, about, caption, part === "new" && "just drawn", mark].filter(Boolean).join(", ");
  const lit = `${status.note} ${status.text}`.includes(card.label);
  const shared = { "data-card": card.id, "data-lit": lit, "data-part": part || null, "data-mark": mark, "aria-label": label };
  const tag = { follows: inked(card.label.at(-1)), trumps: "trump", new: "new" }[part];
  const parts = [drawPicture(card), tag && h("span.tag", { "aria-hidden": "true" }, tag), caption && h("span.caption", {}, caption)];
  return face.button || face.live
    ? h("button.card", { ...control(face), ...shared }, parts)
    : h("span.card", { role: "img", "data-key": card.id, ...shared }, parts);
}

/** @param {Seat} seat */
const hasBadge = (seat, badge) => seat.badges.some(([id]) => id === badge);
const isOut = (seat) => hasBadge(seat, "out");

const drawPiles = ({ tricks }) => h("span.piles", { "aria-hidden": "true", "data-tall": tricks > 7 }, Array.from({ length: tricks }, () => h("i")));

/** @param {Seat} seat */
function moodOf(seat, { tone }) {
  if (isOut(seat)) return null;
  if (tone === "wrong") return "puzzled";
  return tone === "right" || seat.wins || hasBadge(seat, "winner") ? "glad" : null;
}

/** @param {Seat} seat */
function drawPlate(seat, status, piles) {
  const mood = moodOf(seat, status);
  const own = seat.avatar === "you" && OWN_FACES[mood];
  const avatar = hasBadge(seat, "dog") ? DOG : own || (AVATARS[seat.avatar] ?? [...seat.name][0]);
  const tricks = seat.tricks != null && [h("b", {}, String(seat.tricks)), seat.tricks === 1 ? " trick" : " tricks"];
  return h("div.plate", { "data-active": seat.active, "data-mood": mood },
    h("span.avatar", { "aria-hidden": "true", translate: "no" }, avatar),
    piles && drawPiles(seat),
    h("span.who", {}, h("bdi.name", {}, seat.name), tricks && h("span.tricks", {}, tricks)),
    h("span.badges", {}, seat.badges.map(([id, label]) => h("span.badge", { "data-badge": id }, label))));
}

/** @param {Seat} seat */
function drawHand(seat, status) {
  if (seat.slots) {
    const gaps = Array.from({ length: seat.slots - seat.hand.length }, () => h("span.gap"));
    return h("div.hand", {}, seat.hand.map((face) => drawFace(face, status)), gaps);
  }
  if (seat.tricks == null && !seat.backs) return null;
  const backs = Array.from({ length: seat.backs }, () => h("i"));
  return h("div.backs", { role: "img", "data-tall": seat.backs > 7, "aria-label": `${seat.backs} hidden cards` }, backs);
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
  const holding = felt.scores ? seat.tricks != null && drawPiles(seat) : drawHand(seat, status);
  return h("div.seat", { ...about, "data-hand": open }, drawPlate(seat, status, !felt.scores), turn, holding);
}

/** @param {Seat} seat */
function drawSlot(seat, place, [, x, y], status) {
  const about = [`played by ${seat.name}`, seat.led && "led", seat.wins && "wins"].filter(Boolean).join(", ");
  const filled = seat.played || seat.knocked;
  return h("div.slot", { "data-key": place, "data-answer": seat.answer || null, "data-led": seat.led, "data-wins": seat.wins, style: `--x:${x};--y:${y}` },
    h("span.spot", {},
      seat.played ? drawFace(seat.played, status, about) : h("span.space", { "data-knock": seat.knocked }, seat.knocked && "knock"),
      seat.led && h("span.tag.led", { "aria-hidden": "true" }, inked(seat.played.card.label.at(-1)), " led")),
    filled && h("bdi.by", {}, seat.wins && "★ ", seat.name));
}

/** @param {Stock} stock */
const drawStock = ({ top, count, under }, status) =>
  h("div.stock", { role: "group", "aria-label": "The stock" },
    h("span.deck", {}, drawFace(top, status, "face up"), under && drawFace(under, status, "under the face-up card")),
    `Stock: ${count}`);

/**
 * @param {Felt} felt
 * @param {Status} status
 */
export function drawFelt(felt, status) {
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
      felt.scores && h("span.clockwise", { role: "img", "aria-label": "Left is clockwise" }, h("b", {}, "↻"), " left"),
      felt.turned && h("span.turned", {}, drawFace(felt.turned, status, "turned up"), "turned up"),
      felt.trumps && h("span.trumps", {}, "Trumps: ", inked(symbol), ` ${felt.trumps}`),
      felt.info && h("span.info", {}, felt.info)),
    h("div.far", {}, side("far")),
    h("div.left", {}, side("left"), felt.stock && drawStock(felt.stock, status)),
    places.length > 1 && !felt.scores && trick(),
    h("div.right", {}, side("right")),
    h("div.near", {}, side("near")));
}
