// Sizes the table for the room that it has. In a step, or in full screen, it fits with no scrolling.
/** @import { Presented, Scene, Seat } from "scene" */

// --u scales all that is on the felt. At 1px, a card in the trick is 50px wide.
const LEAST_U = 0.62;
const STEP = 0.96;
const STEPS_AT_A_TIME = 8;
const TIGHT_U = 0.84;
const FELT_ACROSS = 378;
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
 * @param {HTMLElement} felt
 * @param {number} u
 * @param {Seat[]} seats
 */
function scale(felt, u, seats) {
  const { slots: cards, tricks, hand } = seats[0];
  const [across, gap] = [felt.offsetWidth - 8 * u - 6, Math.max(2, 8 * u - 5)];
  // A long hand takes two rows, so that its cards can be tapped. One that is only read takes one.
  const least = cards > 7 && !hand.some((face) => face.button) ? 23 : 44;
  const held = Math.max(least, Math.min((felt.dataset.seats === "1" ? 84 : 60) * u, across / cards - gap - 2));
  const wraps = cards * (held + gap) > across && cards > 7;
  const halved = wraps ? `${Math.ceil(cards / 2) * (held + gap)}px` : "none";
  felt.style.cssText = `--u:${u}px;--held:${held}px;--gap:${gap}px;--halved:${halved}`;
  felt.toggleAttribute("data-tight", u < TIGHT_U);
  const plate = Math.max(tricks == null ? 72 : 86, 105 * u);
  felt.toggleAttribute("data-in-line", cards * (held + gap) + 2 * plate <= across);
  felt.toggleAttribute("data-corners", wraps && seats.length === 4 && !seats[1].slots);
  felt.toggleAttribute("data-walled", across < 480 && seats.length === 4 && seats[1].slots === 13);
  // The far seats move up between the bar's two ends, if they can.
  felt.toggleAttribute("data-roomy", across >= 480 * u);
  const boxes = (selector) => [...felt.querySelectorAll(selector)].map((part) => part.getBoundingClientRect());
  const meets = (seat) => boxes(".whist-bar > *").some(({ left, right }) => left < seat.right + 12 && right > seat.left - 12);
  if (!felt.querySelector(".whist-far > *") || boxes(".whist-far > *").some(meets)) felt.removeAttribute("data-roomy");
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

/** The felt shrinks to fit, but does not grow back while the same table is in the same room. */
function fit(root, frame, felt, { seats, scores }) {
  const near = felt.querySelector(".whist-near");
  const room = [frame.clientWidth, frame.clientHeight, root.dataset.fit, scores, seats.map((seat) => seat.slots)].join();
  // On a tall screen, all but the top of what is below the buttons lies beyond it.
  const below = root.dataset.fit === "tall" ? root.querySelector(".whist-below").offsetHeight : 0;
  const beyond = below && below - PEEP_PX;
  root.style.setProperty("--beyond", `${beyond}px`);
  root.toggleAttribute("data-more", below > 0);
  const fits = () =>
    near.offsetTop + near.offsetHeight <= felt.clientHeight &&
    (root.dataset.fit === "beside" || frame.scrollHeight <= frame.clientHeight + beyond);
  const most = root.fitted?.room === room ? root.fitted.u : Math.max(LEAST_U, felt.offsetWidth / FELT_ACROSS);
  root.removeAttribute("data-cramped");
  const u = shrink(most, (size) => {
    scale(felt, size, seats);
    return fits();
  });
  root.toggleAttribute("data-cramped", !fits());
  root.fitted = { room, u };
  const hand = near.querySelector(".whist-hand") ?? near;
  root.style.setProperty("--above-hand", `${hand.getBoundingClientRect().top - root.getBoundingClientRect().top}px`);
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
  const large = scene.felt || root.querySelector(".whist-code");
  if (step) Object.assign(step.dataset, { fit: shape, deep: frame && scene.depth && large ? "yes" : "" });
  root.dataset.fit = shape;
  const width = onPaper ? PAPER_PX : root.offsetWidth;
  root.style.setProperty("--across", `${width}px`);
  root.toggleAttribute("data-narrow", width < 480);
  const felt = root.querySelector(".whist-felt");
  if (!felt) return;
  if (shape) fit(root, frame, felt, scene.felt);
  else scale(felt, onPaper ? TIGHT_U : Math.min(1.1, Math.max(0.92, width / 640)), scene.felt.seats);
  drawThreads(felt);
}
