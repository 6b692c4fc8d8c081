// Building elements, and changing the page as little as possible, so that focus stays put.
import { SUIT_OF } from "./device.js";
import { TYPED } from "./fields.js";

const CARD_IN_TEXT = /((?:\b(?:10|[2-9JQKA]))?[♠♥♦♣](?!\u2060|\uFE0F\u2060))/;
// The words that each element of plain text was given, which a page's translator may since have changed.
const WORDS = new WeakMap();

/** An element from "tag.class.class". Strings become text, never markup. */
export function h(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.map((c) => `whist-${c}`).join(" ");
  for (const [key, value] of Object.entries(attributes)) {
    if (value === true) element.setAttribute(key, "");
    else if (value !== false && value != null) element.setAttribute(key, value);
  }
  element.append(...children.flat(Infinity).filter(Boolean));
  if ([...element.children].every((child) => child.matches(".whist-ink"))) WORDS.set(element, element.textContent);
  return element;
}

/** Text with each card that it names in its suit's ink. */
export function inked(text) {
  return text
    .split(CARD_IN_TEXT)
    .map((part, i) => (i % 2 ? h("b.ink", { "data-suit": SUIT_OF[part.at(-1)], translate: "no" }, part) : part));
}

/** A person's name, with an unseen word joiner after each suit so that `inked` does not take "K♥" for a card. */
export const uninked = (name) => name.replace(/[♠♥♦♣]\uFE0F?/g, "$&\u2060");

const identity = (node) => `${node.nodeName} ${node.className ?? ""} ${node.dataset?.key ?? ""}`;

/** Make the children of `live` like `wanted`, keeping every node that is still wanted. */
export function morphChildren(live, wanted) {
  const spare = [...live.childNodes];
  const kept = wanted.map((next) => {
    const at = spare.findIndex((node) => identity(node) === identity(next));
    return at < 0 ? next : morph(spare.splice(at, 1)[0], next);
  });
  spare.forEach((node) => node.remove());
  kept.forEach((node, i) => live.childNodes[i] === node || live.insertBefore(node, live.childNodes[i]));
}

function morph(live, next) {
  if (live.nodeType === Node.TEXT_NODE) return live.data === next.data ? live : Object.assign(live, { data: next.data });
  const sameWords = WORDS.get(next) && WORDS.get(live) === WORDS.get(next);
  WORDS.set(live, WORDS.get(next));
  if (live.isEqualNode(next)) return live;
  const valueChanged = live.getAttribute("value") !== next.getAttribute("value");
  for (const { name } of [...live.attributes]) {
    if (name !== "open" && !next.hasAttribute(name)) live.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (live.getAttribute(name) !== value) live.setAttribute(name, value);
  }
  if (!sameWords) morphChildren(live, [...next.childNodes]);
  // What is being typed may be ahead of the scene.
  const typing = live === document.activeElement && live.matches(TYPED);
  if (valueChanged && !typing) live.value = next.getAttribute("value");
  return live;
}

/** The attributes of a control. It is never `disabled`, which would drop the focus. */
export function control({ key, live, shortcut = "", picked = null }) {
  return {
    type: "button",
    "data-key": key,
    "data-repeats": Boolean(shortcut),
    "aria-disabled": live ? null : "true",
    "aria-pressed": picked == null ? null : String(picked),
  };
}
