// What moves and sounds when one scene follows another.
import { preferences, sounds } from "./device.js";
import { h } from "./dom.js";
import { PACES } from "./settings.js";
/** @import { Presented, Tick } from "scene" */

const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
const box = (element) => element.getBoundingClientRect();
const offset = (from, to) => `translate(${from.x - to.x}px, ${from.y - to.y}px)`;

/** @param {Pick<Tick, "seconds">} tick */
export const pauseFor = (tick) => 1000 * tick.seconds * (PACES[preferences.read().pace] ?? 1);

/** A trump comes down on the card led, and then takes its own place. */
function landOn(led, card, from) {
  const over = offset(box(led), box(card));
  const path = [offset(from, box(card)), `${over} scale(1.7) rotate(-8deg)`, `${over} rotate(12deg)`, `${over} rotate(12deg)`, "none"];
  card.animate({ transform: path, offset: [0, 0.25, 0.4, 0.75, 1], zIndex: [5, 5] }, { duration: 950, easing: "ease-in-out" });
}

/** Call before a redraw, and call the result after it: cards slide from where they were. */
export function watchCards(root) {
  if (isStill() || !root.querySelector(".whist-felt") || !root.offsetWidth) return () => {};
  const plateOf = (slot) => root.querySelector(`.whist-seat[data-key="${slot?.dataset.key}"] .whist-plate`);
  const inTrick = () => [...root.querySelectorAll(".whist-slot .whist-card")];
  const held = new Map([...root.querySelectorAll(".whist-hand .whist-card")].map((card) => [card.dataset.card, box(card)]));
  const lying = new Map(inTrick().map((card) => [card, box(card)]));
  const trumps = inTrick().filter((card) => card.dataset.part === "trumps");
  const winner = plateOf(root.querySelector(".whist-slot[data-wins]"));

  return () => {
    const led = root.querySelector(".whist-slot[data-led] .whist-spot");
    for (const card of inTrick()) {
      const from = lying.get(card) ?? held.get(card.dataset.card) ?? box(plateOf(card.closest(".whist-slot")));
      if (card.dataset.part === "trumps" && !trumps.includes(card)) landOn(led, card, from);
      else if (!lying.has(card)) card.animate({ transform: [offset(from, box(card)), "none"] }, { duration: 280, easing: "ease-out" });
    }
    const gone = [...lying].filter(([card]) => !card.isConnected);
    const swept = gone.length === lying.size && winner?.isConnected && !root.querySelector("[data-scores]");
    for (const [card, from] of swept ? gone : []) {
      const ghost = h("span.ghost", { style: `width:${from.width}px` }, card.firstChild);
      root.querySelector(".whist-felt").append(ghost);
      const path = [offset(from, box(ghost)), `${offset(box(winner), box(ghost))} scale(.4)`];
      ghost.animate({ transform: path, opacity: [1, 0.2] }, { duration: 350, easing: "ease-in" }).onfinish = () => ghost.remove();
    }
  };
}

/** A wrong card sets off for the trick and comes back. Any other wrong choice shakes its head. */
function sendBack(root) {
  const place = root.querySelector('.whist-slot[data-key="0"] .whist-spot');
  for (const wrong of root.querySelectorAll('[data-mark="wrong"]')) {
    const played = place && wrong.matches(".whist-hand .whist-card:not([aria-pressed])");
    const there = played && offset(box(place), box(wrong));
    const path = played ? [there, `${there} rotate(-8deg)`, `${there} rotate(8deg)`] : [-7, 7, -4].map((px) => `translateX(${px}px)`);
    // Only the picture goes, so that the next tap finds every card where it was.
    (wrong.querySelector(".whist-picture") ?? wrong).animate({ transform: ["none", ...path, "none"] }, played ? 800 : 350);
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
  if (judged && tone === "wrong") sendBack(root);
  if (judged || won) hop(root.querySelectorAll('[data-mood="glad"] .whist-avatar'));
}
