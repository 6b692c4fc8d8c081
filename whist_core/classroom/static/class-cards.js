// Draws the list in My classes. A card is changed in place, so that it keeps the focus.
import { counted, setText } from "../device.js";
import { showStep } from "../dialog-steps.js";

/**
 * @typedef {{ id: string, name: string, pupils: number, state: "current" | "archived" | "deleted", fault: ?string, colleagues: string[], erased_on: ?string }} Listed
 * @typedef {{ id: ?string, open: boolean, ready: number, wanted: number, join_at: ?string, covered: boolean }} Lesson
 */

const SUITS = "♠♥♣♦";
export const part = (name) => document.getElementById(`classes-${name}`);
export const cardOf = (id) => part(`card-${id}`);
export const nextButtonOf = (id) => cardOf(id)?.querySelector("[data-shows=projector]:not([hidden] *)") ?? cardOf(id)?.querySelector(".site-button:not([hidden])");
export const pupilsIn = ({ pupils }) => (pupils ? counted(pupils, "pupil") : "no pupils");

/** @type {(listed: Listed, lesson: Lesson) => string} */
function stateOf({ id, state, fault, pupils }, lesson) {
  if (state !== "current") return state;
  if (lesson.open && lesson.id === id) return "teaching";
  return fault ? "damaged" : pupils ? "ready" : "empty";
}

function newCard(id) {
  const card = /** @type {any} */ (part("card").content.firstElementChild.cloneNode(true));
  card.id = `classes-card-${id}`;
  card.dataset.id = id;
  card.querySelector("h2").id = `classes-name-${id}`;
  for (const button of card.querySelectorAll(".site-button")) button.setAttribute("aria-describedby", `classes-name-${id}`);
  const [pages, guide] = [`/c/${id}/whist/`, `/whist/classes/${id}/room`];
  const links = { guide, check: guide, board: `${pages}board`, pupils: `${pages}board/list`, projector: `${pages}projector`, phone: `${pages}board/phone` };
  for (const [name, href] of Object.entries(links)) card.querySelector(`[data-shows=${name}]`)?.setAttribute("href", href);
  const suit = (parseInt(id, 36) || 0) % SUITS.length;
  card.querySelector(".classes-suit").append(`${SUITS[suit]}\uFE0E`);
  card.querySelector(".classes-suit").toggleAttribute("data-red", suit % 2 === 1);
  return card;
}

/** @type {(listed: Listed) => string} */
function about(listed) {
  const shared = listed.colleagues.length ? ` · Shared with ${listed.colleagues.join(", ")}` : "";
  return (listed.fault || (listed.pupils ? pupilsIn(listed) : "No pupils yet")) + shared;
}

/** @type {(day: string) => string} */
const inWords = (day) => new Date(day).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });

/** @type {(card: HTMLElement, listed: Listed, lesson: Lesson) => void} */
function fill(card, listed, lesson) {
  const shown = (name) => card.querySelector(`[data-shows=${name}]`);
  const [state, link] = [stateOf(listed, lesson), card.querySelector("h2 a")];
  showStep(card, (card.dataset.state = state));
  setText(link, listed.name);
  if (listed.state === "current" && !listed.fault) link.href = shown("board").href;
  else link.removeAttribute("href");
  setText(shown("about"), about(listed));
  shown("erased").hidden = !listed.erased_on;
  if (listed.erased_on) setText(shown("erased"), `Your school deletes it for good on ${inWords(listed.erased_on)}, unless you put it back.`);
  if (card.querySelector(".classes-lesson")) fillLesson(card, state, lesson);
}

/** @type {(card: HTMLElement, state: string, lesson: Lesson) => void} */
function fillLesson(card, state, lesson) {
  const shown = (name) => card.querySelector(`[data-shows=${name}]`);
  const isLessonOn = Boolean(lesson.open && lesson.id);
  card.querySelector("[data-does=start]").classList.toggle("site-gold", state === "ready" && !isLessonOn);
  shown("guide").classList.toggle("site-gold", !isLessonOn);
  // Once ready it stays so, since more kernels are started whenever pupils take some.
  const isReady = state === "teaching" && (shown("warming").hidden || lesson.ready >= lesson.wanted);
  shown("warming").hidden = isReady;
  if (state !== "teaching") return;
  setText(shown("progress"), isReady ? "The lesson is on. Everything is ready." : "The lesson is on. Pupils can sign in while it warms up…");
  Object.assign(card.querySelector("progress"), { max: lesson.wanted || 1, value: lesson.ready });
  setText(shown("count"), `${lesson.ready} of ${lesson.wanted} places ready`);
  setText(shown("address"), lesson.join_at?.replace(/^http:\/\/|\/$/g, "") ?? "");
  shown("address").parentElement.hidden = !lesson.join_at;
  shown("cover").hidden = !lesson.covered;
  shown("no-network").hidden = Boolean(lesson.join_at);
}

/** @type {(classes: Listed[], lesson: Lesson) => void} */
export function drawClasses(classes, lesson) {
  for (const state of ["current", "archived", "deleted"]) {
    const list = part(state);
    const cards = classes.filter((listed) => listed.state === state).map((listed) => {
      const card = cardOf(listed.id) ?? newCard(listed.id);
      fill(card, listed, lesson);
      return card;
    });
    if (cards.length !== list.children.length || cards.some((card, n) => card !== list.children[n])) list.replaceChildren(...cards);
    const shelf = list.closest("details");
    if (shelf) Object.assign(shelf, { hidden: !cards.length }).querySelector(".board-count").textContent = String(cards.length);
  }
  const hasNone = !part("current").children.length;
  part("none").hidden = !hasNone;
  part("adding").firstElementChild.classList.toggle("site-gold", hasNone);
}
