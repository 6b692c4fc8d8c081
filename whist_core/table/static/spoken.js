// A scene in words, for a pupil who listens: all that the eye could learn from the table.
import { counted, starsInWords } from "./device.js";

/** @import { Block, Ending, Face, Felt, Scene, Seat } from "scene" */

/** @param {Face[]} faces */
const namesOf = (faces) => faces.map(({ card, picked }) => card.name + (picked ? " (picked)" : "")).join(", ");

const won = (tricks) => `${counted(tricks, "trick")} won`;

/** @param {Seat} seat */
function seatInWords(seat, near) {
  const { name, badges, tricks, stages, hand, played } = seat;
  const facts = [
    ...badges.map(([, label]) => label),
    tricks != null && won(tricks),
    ...stages.map((count, i) => `${won(count)} in stage ${i + 1}`),
    played && `${seat.led ? "led" : "played"} the ${played.card.name}`,
    seat.knocked && "knocked",
    hand.length && `holding ${namesOf(hand)}`,
  ].filter(Boolean);
  return (facts.length || !near) && `${name}: ${facts.join(", ") || "still to play"}.`;
}

/** @param {Ending} ending */
const endingInWords = ({ title, stars, next_star }) => [title, stars && `${starsInWords(stars)}.`, next_star];

/** @param {Felt} felt */
function feltInWords(felt) {
  if (felt.ending) return endingInWords(felt.ending);
  const { seats } = felt;
  const first = Math.max(0, seats.findIndex((seat) => seat.led));
  return [
    felt.info,
    felt.turned && `The ${felt.turned.card.name} is turned up.`,
    felt.stock && `The stock has ${felt.stock.count} cards. The ${felt.stock.top.card.name} is face up.`,
    felt.stock?.under && `Under it is the ${felt.stock.under.card.name}.`,
    felt.trumps && `Trumps are ${felt.trumps}.`,
    felt.scores && "Going round to the left.",
    [...seats.slice(first), ...seats.slice(0, first)].map((seat) => seatInWords(seat, seat === seats[0])),
    felt.turn,
  ];
}

/** @param {Block} block */
function blockInWords(block) {
  if (block.type === "Button") return block.live && `${block.label}${block.picked ? ", picked" : ""}\n${block.detail}`;
  if (block.type === "Cards") return `${block.label}: ${namesOf(block.faces)}.`;
  if (block.type === "Sheet") return [block.caption, ...[block.head, ...block.rows].map((row) => row.filter(Boolean).map((cell) => (typeof cell === "string" ? cell : blockInWords(cell))).join(", "))];
  if (block.type === "Row" || block.type === "Group") return block.blocks.map(blockInWords);
  const { text, alt, label, title } = Object(block);
  return text ?? alt ?? label ?? title;
}

/** @param {Scene} scene */
export function sceneInWords({ above, felt, prompt, status, over, answers, below }) {
  // Where there are cards, the question comes after them, so that it is fresh in the ear.
  const lead = felt ? [above.map(blockInWords), feltInWords(felt), prompt] : [prompt, above.map(blockInWords)];
  const rest = [...over, ...answers, ...(felt ? below.filter(({ type }) => type !== "Row") : below)];
  return [lead, status.note, status.text, rest.map(blockInWords)].flat(Infinity).filter(Boolean).join("\n");
}
