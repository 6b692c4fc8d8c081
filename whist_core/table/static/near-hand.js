// The shape of the near hand, which is a fan. Its buttons stay upright and apart; only their pictures overlap and turn.
/** @import { Seat } from "scene" */

const LEAST_BUTTON_PX = 44;
const MOST_IN_A_SHORT_HAND = 7;
const DEGREES_A_CARD = 3;
const MOST_DEGREES = 12;
// A picture's width, as a multiple of its button's.
const LEAST_OVERLAP = 1.3;
const MOST_OVERLAP = 1.5;

const widestTilt = (count) => Math.min(MOST_DEGREES, (DEGREES_A_CARD * (count - 1)) / 2);
const tiltAt = (place, count) => (count > 1 ? widestTilt(count) * ((2 * place) / (count - 1) - 1) : 0);

/**
 * A card's style: its tilt in degrees in a hand of one row, and in a hand of two.
 * @param {number} place
 * @param {Seat} seat
 */
export function tiltsAt(place, { hand, slots }) {
  const first = Math.min(hand.length, Math.ceil(slots / 2));
  const inTwo = place < first ? tiltAt(place, first) : tiltAt(place - first, hand.length - first);
  return `--in-one-row:${tiltAt(place, hand.length).toFixed(1)};--in-two-rows:${inTwo.toFixed(1)}`;
}

/**
 * The largest fan that fits. Widths are in pixels, and `tilt` is that of the end cards.
 * @param {Seat} seat
 * @param {number} across the width to fit
 * @param {number} wanted the width of a picture, if there is room
 */
export function fanFor({ hand, slots }, across, wanted) {
  const gap = 1;
  const tooLong = slots > MOST_IN_A_SHORT_HAND && (slots + 1) * (LEAST_BUTTON_PX + gap) > across;
  // A long hand takes two rows, so that its cards can be tapped. One that is only read may be small, and then lies flat in one.
  if ((tooLong || wanted < LEAST_BUTTON_PX) && !hand.some((face) => face.button)) {
    const button = Math.min(wanted, across / slots - gap);
    return { button, picture: button, gap, rows: 1, tilt: 0, width: slots * (button + gap) };
  }
  const rows = tooLong ? 2 : 1;
  const covered = Math.max(0, Math.ceil(slots / rows) - 1);
  const tilt = widestTilt(covered + 1);
  // The last picture shows whole, and the two at the ends lean out.
  const ends = 1 + 1.5 * Math.sin((tilt * Math.PI) / 180);
  const room = across - covered * gap;
  const largest = Math.min(room / (covered / MOST_OVERLAP + ends), (room - covered * LEAST_BUTTON_PX) / ends);
  const picture = Math.max(LEAST_BUTTON_PX, Math.min(wanted, largest));
  const button = Math.max(LEAST_BUTTON_PX, Math.min(picture / LEAST_OVERLAP, (room - picture * ends) / covered));
  return { button, picture, gap, rows, tilt, width: covered * (button + gap) + picture };
}
