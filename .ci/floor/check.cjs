// node .ci/floor/check.cjs FOLDER: lists the JS, CSS and HTML there that the oldest browsers lack.
// ESLint's plug-ins would not do, since they miss members such as `.inert`.
const { readdirSync, readFileSync } = require("node:fs");
const { extname, join } = require("node:path");
const { mdn, isTooNew } = require("./features.cjs");
const { inScript } = require("./scripts.cjs");
const { inStyles } = require("./styles.cjs");

const HARMLESS = new Set([
  // A page is a little plainer without these, or has the prefixed form beside them.
  "@page", "autofocus", "break-after: avoid", "cursor: default", "cursor: pointer", "font-family: ui-monospace",
  "font-variant-emoji", "print-color-adjust", "scrollbar-width", "size-adjust", "text-size-adjust", "user-select",
  // With no full screen the first is undefined, and the second is then never called.
  "table.js .fullscreenElement", "table.js .exitFullscreen", "slideshow.js .fullscreenElement", "slideshow.js .exitFullscreen",
  // A table that is cut off ignores taps by a style as well.
  "cut-off.js .inert",
  // Reached only in JupyterLab, which needs newer browsers.
  "table-code.js .inert",
  // Only asked about, to find the browsers that have no MathML.
  "prose.css math-style",
  // The site has a higher floor, which too-old.html checks first. An iPhone resizes no box anyway.
  "worker.js DecompressionStream", "prepared.js DecompressionStream", "site.css resize",
]);

function inPage(template) {
  const page = template.replace(/\{\{.*?\}\}/g, "x").replace(/\{%.*?%\}/g, "");
  const within = (pattern, find) =>
    [...page.matchAll(pattern)].flatMap(({ 1: text, index }) =>
      find(text).map(([line, feature]) => [page.slice(0, index).split("\n").length + line - 1, feature]));
  const inTag = (tag) => {
    const [name, ...attributes] = tag.replace(/"[^"]*"/g, "").match(/[\w-]+/g);
    const element = mdn.html.elements[name];
    const newer = attributes.filter((one) => isTooNew(element?.[one] ?? mdn.html.global_attributes[one]));
    return (isTooNew(element) ? [`<${name}>`] : newer).map((feature) => [1, feature]);
  };
  return [
    ...within(/<script(?![^>]*json)[^>]*>(.*?)<\/script>/gs, inScript),
    ...within(/\son\w+="(.*?)"/gs, inScript),
    ...within(/<style[^>]*>(.*?)<\/style>/gs, inStyles),
    ...within(/\sstyle="(.*?)"/gs, (declarations) => inStyles(`* { ${declarations} }`)),
    ...within(/<([a-z][^>]*)>/g, inTag),
  ];
}

const FINDERS = { ".js": inScript, ".css": inStyles, ".html": inPage };

function check(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.name.includes(".bundle.")) continue;
    if (entry.isDirectory() && entry.name !== "vendor") check(path);
    for (const [line, feature] of FINDERS[extname(path)]?.(readFileSync(path, "utf8")) ?? []) {
      if (HARMLESS.has(feature) || HARMLESS.has(`${entry.name} ${feature}`)) continue;
      console.log(`${path}:${line}: too new: ${feature}`);
      process.exitCode = 1;
    }
  }
}

check(process.argv[2]);
