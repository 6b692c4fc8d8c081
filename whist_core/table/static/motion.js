// What moves and sounds when one scene follows another.
import { preferences, sounds } from "./device.js";
import { h } from "./dom.js";
import { PACES } from "./settings.js";
/** @import { Felt, Presented, Tick } from "scene" */

export const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
const box = (element) => element.getBoundingClientRect();
const offset = (from, to) => `translate(${from.x - to.x + (from.width - to.width) / 2}px, ${from.y - to.y + (from.height - to.height) / 2}px)`;
const pictureOf = (card) => card.querySelector(".whist-picture");

const DEAL = { apart: 40, each: 240, all: 600 };
const PLAY_MS = 260;
const CLOSE_UP_MS = 160;
const GATHER = { squareUp: 120, slide: 300 };

/** @param {Pick<Tick, "seconds">} tick */
export const pauseFor = (tick) => 1000 * tick.seconds * (PACES[preferences.read().pace] ?? 1);

/**
 * Moves a picture in a hand along a path that ends where it rests. Its button stays put, and takes any tap meanwhile.
 * @param {HTMLElement} picture
 * @param {string[]} path transforms, each added to the picture's own
 * @param {KeyframeAnimationOptions} timing
 */
function moveInHand(picture, path, timing, more = {}) {
  const rest = getComputedStyle(picture).transform.replace("none", "");
  const transform = [...path, "translate(0)"].map((step) => `${step} ${rest}`);
  picture.animate({ transform, pointerEvents: ["none", "none"], ...more }, timing);
}

/** A card is lifted, carried a little too far, and settles. */
function land(card, from) {
  const to = box(card);
  const [x, y] = [from.x - to.x + (from.width - to.width) / 2, from.y - to.y + (from.height - to.height) / 2];
  const at = (share, size) => `translate(${share * x}px, ${share * y}px) scale(${size})`;
  const transform = [at(1, Math.min(1.5, from.height / to.height)), at(0.4, 1.35), at(-0.05, 0.97), at(0, 1)];
  card.animate({ transform, offset: [0, 0.4, 0.8, 1] }, { duration: PLAY_MS, easing: "ease-out" });
}

/** A trump comes down on the card led, and then takes its own place. */
function landOn(led, card, from) {
  const over = offset(box(led), box(card));
  const path = [offset(from, box(card)), `${over} scale(1.7) rotate(-8deg)`, `${over} rotate(12deg)`, `${over} rotate(12deg)`, "none"];
  card.animate({ transform: path, offset: [0, 0.25, 0.4, 0.75, 1], zIndex: [5, 5] }, { duration: 950, easing: "ease-in-out" });
}

/** The cards of a trick, given with where each lay, square up in the `middle` and slide to the winner. */
function gather(felt, cards, middle, winner) {
  const ghosts = cards.map(([card, from]) => h("span.ghost", { style: `width:${from.width}px` }, pictureOf(card)));
  felt.append(...ghosts);
  const [start, end, duration] = [box(ghosts[0]), box(winner), GATHER.squareUp + GATHER.slide];
  ghosts.forEach((ghost, i) => {
    const squared = `${offset(middle, start)} rotate(${2 * i - 3}deg)`;
    const frames = [
      { transform: `${offset(cards[i][1], start)} rotate(0deg)`, easing: "ease-out" },
      { transform: squared, opacity: 1, offset: GATHER.squareUp / duration, easing: "ease-in" },
      { transform: `${offset(end, start)} rotate(20deg) scale(.35)`, opacity: 0.5 },
    ];
    ghost.animate(frames, duration).onfinish = () => ghost.remove();
  });
}

/** Call before a redraw, and call the result after it: cards slide from where they were. */
export function watchCards(root) {
  if (isStill() || !root.querySelector(".whist-felt") || !root.offsetWidth) return () => {};
  const faceOf = (slot) => root.querySelector(`.whist-seat[data-key="${slot?.dataset.key}"] .whist-avatar`);
  const inTrick = () => [...root.querySelectorAll(".whist-slot .whist-card")];
  const held = new Map([...root.querySelectorAll(".whist-hand .whist-card")].map((card) => [card.dataset.card, box(card)]));
  const lying = new Map(inTrick().map((card) => [card, box(card)]));
  const trumps = inTrick().filter((card) => card.dataset.part === "trumps");
  const winner = faceOf(root.querySelector(".whist-slot[data-wins]"));

  return () => {
    const led = root.querySelector(".whist-slot[data-led] .whist-spot");
    const fan = [...root.querySelectorAll(".whist-near .whist-card")].map((card) => [card, held.get(card.dataset.card), box(card)]);
    const hasPlayed = root.querySelector('.whist-slot[data-key="0"] .whist-card');
    for (const card of inTrick()) {
      const from = lying.get(card) ?? held.get(card.dataset.card) ?? box(faceOf(card.closest(".whist-slot")));
      if (card.dataset.part === "trumps" && !trumps.includes(card)) landOn(led, card, from);
      else if (!lying.has(card)) land(card, from);
    }
    for (const [card, from, to] of hasPlayed && !lying.has(hasPlayed) ? fan : []) {
      if (from) moveInHand(pictureOf(card), [offset(from, to)], { duration: CLOSE_UP_MS, easing: "ease-out" });
    }
    const trick = root.querySelector(".whist-trick");
    const swept = trick && winner?.isConnected && [...lying.keys()].every((card) => !card.isConnected);
    if (swept) gather(trick.parentElement, [...lying], box(trick), winner);
  };
}

/**
 * Whether every hand is full and no trick has been played.
 * @param {Felt | null} felt
 */
const isNewDeal = (felt) =>
  Boolean(felt?.seats.some((seat) => seat.tricks === 0 && seat.backs + seat.hand.length > 0) && felt.seats.every((seat) => !seat.tricks && !seat.played));

/** Cards fly from the dealer, one to each seat in turn. */
function deal(root) {
  const dealer = root.querySelector('[data-badge="dealer"]')?.closest(".whist-plate") ?? root.querySelector(".whist-felt");
  const hands = [...root.querySelectorAll(".whist-hand, .whist-backs")].filter((hand) => hand.offsetWidth);
  const from = box(dealer);
  const flights = hands.flatMap((hand, seat) => {
    const pictures = [...hand.querySelectorAll(".whist-picture, .whist-back")];
    const apart = Math.min(DEAL.apart, (DEAL.all - DEAL.each) / pictures.length);
    return pictures.map((picture, i) => [picture, offset(from, box(picture)), apart * (i + seat / hands.length)]);
  });
  for (const [picture, start, delay] of flights) {
    moveInHand(picture, [`${start} scale(.4)`], { duration: DEAL.each, delay, easing: "ease-out", fill: "backwards" }, { opacity: [0, 1, 1, 1] });
  }
}

/** A wrong card sets off for the trick and comes back. Any other wrong choice shakes its head. */
function sendBack(root) {
  const place = root.querySelector('.whist-slot[data-key="0"] .whist-spot');
  for (const wrong of root.querySelectorAll('[data-mark="wrong"]')) {
    const picture = pictureOf(wrong) ?? wrong;
    const played = place && wrong.matches(".whist-hand .whist-card:not([aria-pressed])");
    const there = played && offset(box(place), box(picture));
    const path = played ? [there, `${there} rotate(-8deg)`, `${there} rotate(8deg)`] : [-7, 7, -4].map((px) => `translateX(${px}px)`);
    if (picture === wrong) wrong.animate({ transform: ["none", ...path, "none"] }, 350);
    else moveInHand(picture, ["translate(0)", ...path], { duration: played ? 800 : 350 });
  }
}

function hop(avatars) {
  const transform = ["none", "translateY(-35%) rotate(-10deg)", "none", "translateY(-20%) rotate(10deg)", "none"];
  avatars.forEach((avatar, i) => avatar.animate({ transform }, { duration: 600, delay: 70 * i }));
}

/**
 * `key` is the control whose choice led from one scene to the other.
 * @param {HTMLElement} root
 * @param {Presented} before
 * @param {Presented} scene
 * @param {string} key
 */
export function react(root, before, scene, key) {
  const { text, tone, chosen } = scene.status;
  const seats = (of, has) => of.felt?.seats.filter(has).map((seat) => `${seat.name} ${seat.played?.card.id}`) ?? [];
  const anyNew = (has) => seats(scene, has).some((seat) => !seats(before, has).includes(seat));
  const checked = scene.turn !== before.turn && chosen.includes(key);
  const judged = tone !== "plain" && (checked || text !== before.status.text);
  const [played, won] = [anyNew((seat) => seat.played || seat.knocked), anyNew((seat) => seat.wins)];
  if (played) sounds.play("card");
  if (judged || won) sounds.play(judged ? tone : "trick");
  if (isStill()) return;
  if (isNewDeal(scene.felt) && (!before.felt || before.felt.scores || before.felt.seats.every((seat) => seat.tricks == null))) deal(root);
  if (judged && tone === "wrong") sendBack(root);
  if (judged || won) hop(root.querySelectorAll('.whist-plate [data-mood="glad"]'));
}
