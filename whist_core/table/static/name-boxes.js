// A `Names` block: boxes whose words go to the name store, while Python is told only how many there are.
import { drawCharacter } from "./characters.js";
import { nameStore } from "./device.js";
import { control, h } from "./dom.js";
import { ANIMALS, firstRepeat, inBoxes } from "./private-names.js";
/** @import { Names } from "scene" */

const TYPING = { type: "text", autocomplete: "off", autocapitalize: "words", autocorrect: "off", spellcheck: "false", enterkeyhint: "next" };

const button = (does, attributes, label) =>
  h("button.button", { ...control({ key: `names-${does}`, live: true }), "data-names": does, ...attributes }, label);

/** @param {Names} block */
export function drawNames({ key, count, fewest, most, robots }) {
  const names = inBoxes(Math.min(count, ANIMALS.length));
  const repeat = firstRepeat(names, robots);
  // It lies under the box, where a phone's keyboard does not hide it.
  const drawRefusal = (place) => place === repeat?.place && h("p.repeat", { role: "alert" }, repeat.reason);
  const drawBox = (name, place) =>
    h("div.name-box", { "data-key": place },
      drawCharacter(ANIMALS[place].toLowerCase()),
      h("input", { ...TYPING, value: name, placeholder: ANIMALS[place], maxlength: nameStore.LONGEST, "data-place": place, "aria-label": `Name of player ${place + 1}` }),
      count > fewest && button("remove", { "data-style": "quiet", "data-place": place, "aria-label": `Remove ${name || ANIMALS[place]}` }, "×"));
  return h("div.names", { role: "group", "aria-label": "The players' names", "data-key": key },
    h("div.name-boxes", { "data-many": count > 4 }, names.map((name, place) => [drawBox(name, place), drawRefusal(place)])),
    h("div.row", {},
      count < most && button("add", {}, "Add a player"),
      names.some(Boolean) && button("forget", { "data-style": "quiet" }, "Forget these names")));
}

/**
 * Works the boxes of one table. It must listen before the table does, to hold back a start with a repeated name.
 * @param {HTMLElement} root
 * @param {(type: string, listener: (event: any) => void) => void} on Listens at the table.
 * @param {() => Names | undefined} block The one now showing.
 * @param {(message: object) => void} send
 */
export function watchNames(root, on, block, send) {
  const boxAt = (place) => root.querySelector(`.whist-names input[data-place="${place}"]`);

  function resize(names) {
    nameStore.change(names);
    send({ key: block().key, value: names.length });
  }

  const BUTTONS = {
    add: (names) => resize([...names, ""]),
    remove: (names, place) => resize(names.filter((_, at) => at !== place)),
    forget: () => nameStore.forget(),
  };

  on("input", ({ target }) => {
    if (!target.closest(".whist-names")) return;
    nameStore.change(inBoxes(block().count).map((name, place) => (target === boxAt(place) ? target.value : name)));
  });

  on("keydown", ({ key, target, isComposing }) => {
    if (key !== "Enter" || isComposing || !target.matches(".whist-names input")) return;
    const next = boxAt(Number(target.dataset.place) + 1);
    if (next) next.focus();
    else target.blur();
  });

  on("click", (event) => {
    const pressed = event.target.closest("button");
    if (!pressed || !block()) return;
    const [names, { names: does, place, style }] = [inBoxes(block().count), pressed.dataset];
    const repeat = style === "primary" && firstRepeat(names, block().robots);
    if (does || repeat) event.stopImmediatePropagation();
    if (does) BUTTONS[does](names, Number(place));
    if (repeat) boxAt(repeat.place).focus();
  });
}

/**
 * The message that tells a table how many played last time, if it does not know.
 * @param {Names | undefined} block
 */
export function countMessage(block) {
  const { length } = nameStore.latest();
  const value = block && length && Math.max(block.fewest, Math.min(length, block.most));
  return value && value !== block.count ? { key: block.key, value } : null;
}
