// Sizes the table for the room that it has. In a step, or in full screen, it fits with no scrolling.
import { LIVE } from "./focus.js";
import { fanFor } from "./near-hand.js";
/** @import { Felt, Presented, Scene } from "scene" */

// --u scales all that is on the felt. At 1px, a card in the trick is 50px wide.
const LEAST_U = 0.62;
const STEP = 0.96;
const STEPS_AT_A_TIME = 8;
const TIGHT_U = 0.84;
const FELT_ACROSS = 378;
const WIDE_ACROSS = 480;
const LEAST_FLANKED_PX = 28;
const PEEP_PX = 24;
const PAPER_PX = 680;

/** The element that the table must fit inside, if any. A page asks for that with --whist-fit. */
function frameOf(root) {
  if (root.hasAttribute("data-full")) return root;
  const step = root.closest("[data-whist-step]");
  const asked = step && getComputedStyle(step).getPropertyValue("--whist-fit").trim();
  return asked && step.querySelectorAll(".whist").length === 1 ? step : null;
}

/**
 * The words go "beside" the felt on a wide screen. On a "tall" one they go above and below it.
 * @param {HTMLElement} frame
 * @param {Scene} scene
 */
function shapeFor(frame, scene) {
  if (!frame || !scene.felt) return "";
  if (frame.clientWidth >= 600 && innerWidth > 1.25 * innerHeight) return "beside";
  return scene.below.length && !scene.answers.length ? "" : "tall";
}

/**
 * The sizes go on the root, which a redraw leaves alone, so that most redraws change none of them.
 * @param {HTMLElement} root
 * @param {number} u
 * @param {Felt} shown
 */
function scale(root, u, { seats, scores }) {
  const felt = root.querySelector(".whist-felt");
  const rim = Math.round(Math.min(16, Math.max(4, 14 * u - 8)));
  const across = felt.offsetWidth - 2 * rim - 6;
  const [near, left] = seats;
  const [tight, wide, open] = [u < TIGHT_U, across >= WIDE_ACROSS * u, left?.slots > 0];
  // With every hand open, the near one gives way before the words do.
  const wanted = (seats.length === 1 ? 104 : open && tight ? 56 : 78) * u;
  // The name and the turn flank the hand, unless that would make its cards much smaller.
  const between = across - 2 * Math.max(74, 70 * u);
  const [alone, flanked] = [across, between].map((width) => fanFor(near, width, wanted));
  const inLine = flanked.picture >= LEAST_FLANKED_PX && flanked.tilt === alone.tilt && flanked.rows === alone.rows
    && flanked.width <= between + 1 && flanked.picture > 0.9 * alone.picture;
  const fan = inLine ? flanked : alone;
  const lengths = { u, rim, button: fan.button, picture: fan.picture, gap: fan.gap, "hand-width": fan.width };
  for (const [name, px] of Object.entries(lengths)) root.style.setProperty(`--${name}`, `${px}px`);
  root.style.setProperty("--end-tilt", String(fan.tilt));

  const hasFour = seats.length === 4 && !scores;
  const walled = hasFour && across < WIDE_ACROSS && left.slots === 13;
  const flags = {
    tight,
    wide: wide && across >= WIDE_ACROSS,
    walled,
    open,
    crowded: tight && (seats.length > 4 || (hasFour && open)),
    corners: hasFour && near.slots > 0 && !inLine && !open,
    "in-line": inLine,
    "two-rows": fan.rows === 2,
    flat: fan.tilt === 0,
    roomy: wide && felt.querySelector(".whist-far > *") !== null,
  };
  for (const [name, holds] of Object.entries(flags)) root.toggleAttribute(`data-${name}`, holds);
  // In a roomy felt the far seats move up between the bar's two ends, if they can.
  const boxes = (selector) => [...felt.querySelectorAll(selector)].map((part) => part.getBoundingClientRect());
  const meets = (seat) => boxes(".whist-bar > *").some(({ left: from, right: to }) => from < seat.right + 8 && to > seat.left - 8);
  if (flags.roomy && boxes(".whist-far > *").some(meets)) root.removeAttribute("data-roomy");
}

/**
 * The size that fits, in steps down from `most`, which is also the last one tried.
 * Each try lays the page out, so it takes several steps at a time and then goes back over them.
 * @param {number} most
 * @param {(u: number) => boolean} tryAt
 */
function shrink(most, tryAt) {
  const size = (steps) => Math.max(LEAST_U, most * STEP ** steps);
  const isEnough = (steps) => tryAt(size(steps)) || size(steps) === LEAST_U;
  let [tooFew, enough] = [-1, 0];
  while (!isEnough(enough)) [tooFew, enough] = [enough, enough + STEPS_AT_A_TIME];
  let tried = enough;
  while (enough - tooFew > 1) {
    tried = (tooFew + enough) >> 1;
    if (isEnough(tried)) enough = tried;
    else tooFew = tried;
  }
  if (tried !== enough) tryAt(size(enough));
  return size(enough);
}

/** Words beside the felt begin in the middle of their column, less some room for feedback. Later words leave the buttons where they are. */
function centreWords(root, frame) {
  frame.style.setProperty("--drop", "0px");
  const free = frame.getBoundingClientRect().bottom - root.querySelector(".whist-side").getBoundingClientRect().bottom;
  frame.style.setProperty("--drop", `${Math.max(0, 0.4 * free)}px`);
}

/**
 * The felt shrinks to fit, but does not grow back while the same table is in the same room.
 * @param {HTMLElement & { fitted?: { room: string, u: number } }} root
 * @param {HTMLElement} frame
 * @param {Felt} shown
 */
function fit(root, frame, shown) {
  const felt = root.querySelector(".whist-felt");
  const foot = felt.querySelector(".whist-near, .whist-ending");
  const isBeside = root.dataset.fit === "beside";
  const room = [frame.clientWidth, frame.clientHeight, isBeside, shown.scores, !shown.ending, shown.seats.map((seat) => seat.slots)].join();
  const isNewRoom = root.fitted?.room !== room;
  // On a tall screen, all but the top of what is below the buttons lies beyond it.
  const below = isBeside ? 0 : root.querySelector(".whist-below").offsetHeight;
  let beyond = below && below - PEEP_PX;
  root.style.setProperty("--beyond", `${beyond}px`);
  // These are rounded to whole pixels.
  const fits = () => foot.offsetTop + foot.offsetHeight <= felt.clientHeight + 1 && (isBeside || frame.scrollHeight <= frame.clientHeight + beyond);
  if (isNewRoom) root.removeAttribute("data-cramped");
  const u = shrink(isNewRoom ? Math.max(LEAST_U, felt.offsetWidth / FELT_ACROSS) : root.fitted.u, (size) => {
    scale(root, size, shown);
    return fits();
  });
  if (!fits()) root.toggleAttribute("data-cramped", true);
  if (below && !fits()) root.style.setProperty("--beyond", `${(beyond = below)}px`);
  // If even that is too much, the words and buttons stay in sight together, and the felt scrolls under them.
  root.toggleAttribute("data-pinned", below > 0 && !fits() && root.querySelector(".whist-side").offsetHeight - beyond < 0.55 * frame.clientHeight);
  root.fitted = { room, u };
  const hand = foot.querySelector(".whist-hand") ?? foot;
  const covered = shown.ending ? felt.getBoundingClientRect().bottom : hand.getBoundingClientRect().top;
  if (root.querySelector(".whist-over")) root.style.setProperty("--above-hand", `${covered - root.getBoundingClientRect().top}px`);
  if (isBeside && isNewRoom) centreWords(root, frame);
}

/** Among words that scroll, the felt is its usual size, or as much less as lets one screen hold the question and the reply. */
function fitAmongWords(root, step, shown) {
  const [head, talk] = [".whist-head", ".whist-talk"].map((part) => root.querySelector(part));
  shrink(Math.min(1.1, Math.max(0.92, root.offsetWidth / 640)), (u) => {
    scale(root, u, shown);
    return !step || talk.getBoundingClientRect().bottom - head.getBoundingClientRect().top <= step.clientHeight;
  });
}

/** Scrolls a hand that is to be played from under the pinned words, as at seven open hands on a phone. */
export function uncoverHand(root) {
  if (!root.matches('[data-fit="tall"][data-pinned]') || !root.querySelector(`.whist-near button.whist-card${LIVE}`)) return;
  const [hand, words] = [".whist-near", ".whist-side"].map((part) => root.querySelector(part).getBoundingClientRect());
  frameOf(root).scrollBy(0, Math.max(0, hand.bottom - words.top));
}

/** A thread from the card led to each card that follows it. */
function drawThreads(felt) {
  const origin = felt.getBoundingClientRect();
  const middle = (card) => {
    const { x, y, width, height } = card.getBoundingClientRect();
    return [x + width / 2 - origin.x - felt.clientLeft, y + height / 2 - origin.y - felt.clientTop];
  };
  const led = felt.querySelector(".whist-slot[data-led] .whist-spot");
  const ends = [...felt.querySelectorAll('[data-part="follows"]')].map((card) => card.closest(".whist-spot") ?? card);
  const path = led ? ends.map((end) => `M${middle(led)}L${middle(end)}`).join("") : "";
  felt.querySelector(".whist-threads").innerHTML = `<svg aria-hidden="true"><path d="${path}"/></svg>`;
}

/**
 * @param {HTMLElement} root
 * @param {Presented} scene
 * @param {boolean} onPaper
 */
export function layOut(root, scene, onPaper) {
  if (!root.offsetWidth && !onPaper) return;
  const frame = onPaper ? null : frameOf(root);
  const shape = shapeFor(frame, scene);
  // The step arranges its own words to suit, and puts them away while a game or a deal is open.
  // A QR code needs the room too, as it can be scanned only when all of it is in sight.
  const step = root.closest("[data-whist-step]");
  const large = scene.felt || scene.broad || root.querySelector(".whist-code");
  if (step) Object.assign(step.dataset, { fit: shape, room: frame && scene.broad ? "broad" : "", deep: frame && scene.depth && large ? "yes" : "" });
  root.dataset.fit = shape;
  const width = onPaper ? PAPER_PX : root.offsetWidth;
  root.style.setProperty("--across", `${width}px`);
  root.toggleAttribute("data-narrow", width < 480);
  const felt = root.querySelector(".whist-felt");
  if (!felt) return;
  if (shape) fit(root, frame, scene.felt);
  else if (onPaper) scale(root, TIGHT_U, scene.felt);
  else fitAmongWords(root, step, scene.felt);
  if (!scene.felt.ending) drawThreads(felt);
}
