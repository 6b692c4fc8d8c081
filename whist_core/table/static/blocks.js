// How each block of a scene is drawn. The names are those of the classes in scene.py.
import { drawCharacter } from "./characters.js";
import { control, h, inked } from "./dom.js";
import { drawFace, markOf } from "./felt.js";
import { drawNames } from "./name-boxes.js";
import { drawPicture } from "./pictures.js";
/** @import { Block, Status } from "scene" */

const labelled = (key, label, input, hint) =>
  h(input.matches("select") ? "label.field.choice" : "label.field", { "data-key": key }, h("span.label", {}, label), input, hint && h("span.hint", {}, hint));

const drawFan = (cards) =>
  h("span.fan", { "aria-hidden": "true" }, cards.map((card, i) => drawPicture(card, `--turn:${i - (cards.length - 1) / 2}`)));

/** @type {{ [B in Block as B["type"]]: (block: B, status: Status) => HTMLElement }} */
const BLOCKS = {
  Button: (b, status) =>
    h("button.button", { ...control(b), "data-style": b.style, "data-mark": markOf(b.key, status), "data-fan": b.cards.length > 0, "aria-keyshortcuts": b.shortcut || null },
      b.cards.length && drawFan(b.cards),
      b.avatar && drawCharacter(b.avatar),
      h("span", {}, inked(b.label)),
      b.detail && h("span.detail", {}, inked(b.detail))),

  Choice: ({ key, label, options, value, menu }) =>
    menu
      ? labelled(key, label, h("select", { "data-key": key, value },
          options.map(([option, text]) => h("option", { value: option, selected: option === value }, text))))
      : h("div.field.choice", { role: "group", "aria-label": label, "data-key": key },
          h("span.label", {}, label),
          h("div.options", {}, options.map(([option, text]) =>
            h("button.option", { ...control({ key, live: true, picked: option === value }), "data-value": option }, inked(text))))),

  Field: ({ key, label, value, hint, lines, limit, submit }) => {
    const shared = { "data-key": key, value, maxlength: limit, autocomplete: "off" };
    const input = lines > 1 ? h("textarea", { ...shared, rows: lines }, value) : h("input", { ...shared, type: "text", "data-submit": submit || null });
    return labelled(key, label, input, hint);
  },

  Names: drawNames,

  Slider: ({ key, label, value, low, high, unit }) =>
    labelled(key, label, h("span.slider", {},
      h("input", { type: "range", "data-key": key, min: low, max: high, value, "data-unit": unit }),
      h("b", { "aria-hidden": "true" }, `${value}${unit}`))),

  Upload: ({ key, label, limit, accept }) =>
    h("label.button.upload", { "data-key": key }, label,
      h("input", { type: "file", accept, "data-key": key, "data-limit": limit })),

  Copy: ({ key, label, value }) =>
    h("div.copy", { "data-key": key },
      h("input", { type: "text", readonly: true, value, "aria-label": "What to copy" }),
      h("button.button", { ...control({ key, live: true }), "data-style": "primary", "data-local": "copy" }, label)),

  Text: ({ text, style, spoken }) =>
    h(style === "code" ? "pre.text" : "p.text", { "data-style": style, ...(spoken && { role: "img", "aria-label": spoken }) }, inked(text)),

  Cards: ({ label, faces }, status) =>
    h("div.cards", { role: "group", "aria-label": label },
      h("span.label", {}, inked(label)),
      h("div.spread", { "data-whole-suit": faces.length >= 13 }, faces.map((face) => drawFace(face, status)))),

  Sheet: ({ caption, head, rows }) =>
    h("table.sheet", {},
      h("caption", {}, caption),
      h("thead", {}, h("tr", {}, head.map((cell) => h("th", { scope: "col" }, cell)))),
      h("tbody", {}, rows.map(([first, ...cells]) =>
        h("tr", { "data-key": Object(first).key }, drawCell("th", first, "row"), cells.map((cell) => drawCell("td", cell)))))),

  Link: ({ label, to, style }) =>
    h(style === "plain" ? "a.link" : "a.button", {
      href: document.documentElement.dataset.base + to,
      target: style === "plain" && "_blank",
    }, inked(label)),

  Group: ({ key, title, count, blocks }, status) =>
    h("div.group", { "data-key": key }, title && h("h2", {}, title, count && [" ", h("span.count", {}, String(count))]), drawBlocks(blocks, status)),

  Picture: ({ source, alt, style }) => h(`img.${style}`, { src: source, alt }),

  Meter: ({ label, value, total }) => labelled(null, inked(label), h("progress", { value, max: total })),

  Row: ({ blocks }, status) => h("div.row", { "data-few": blocks.length <= 5, "data-steps": blocks.some((block) => block.type === "Button" && block.shortcut) }, drawBlocks(blocks, status)),

  Fold: ({ key, title, blocks }, status) =>
    h("details.fold", { "data-key": key }, h("summary", {}, title), h("div.blocks", {}, drawBlocks(blocks, status))),
};

const drawCell = (tag, cell, scope) =>
  h(tag, { scope, "data-style": cell.style }, cell.type ? BLOCKS[cell.type](cell, { chosen: [] }) : inked(cell));

const isEmptyRow = (block) => block.type === "Row" && !block.blocks.length;

export const drawBlocks = (blocks, status) =>
  blocks.every(isEmptyRow) ? [] : blocks.map((block) => BLOCKS[block.type](block, status));

/** @param {Status} status */
export function drawStatus({ text, tone, note }) {
  const noted = note && h("p.text", { "data-style": "note" }, inked(note));
  const told = text && h("p.text", { "data-key": "told" }, tone !== "plain" && h("span.mark", { "aria-hidden": "true" }), inked(text));
  return h("div.status", { role: "status", tabindex: -1, "data-tone": tone },
    tone === "plain" ? [noted, told] : [told, noted]);
}
