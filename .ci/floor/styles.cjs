// Finds what is too new in CSS.
const tree = require("css-tree");
const { mdn, isTooNew } = require("./features.cjs");

const { properties, selectors, types, "at-rules": atRules } = mdn.css;
const FUNCTIONS = { ...types.image, ...types.color, ...types };
// MDN lists these units by family.
const NEW_UNITS = /^(cq|[dls]v)/;

const inSelector = (text) =>
  [...text.matchAll(/:([a-z][a-z-]*)/g)].filter(([, name]) => isTooNew(selectors[name])).map(([whole]) => whole);

/** What is too new in one node of the tree. `at` knows the declaration and at-rule round it. */
function newIn(node, at) {
  const property = at.declaration?.property;
  switch (node.type) {
    case "Atrule":
      return isTooNew(atRules[node.name]) && `@${node.name}`;
    case "Feature":
      return isTooNew(atRules.media[node.name]) && `(${node.name})`;
    case "FeatureRange":
      return "range syntax";
    case "NestingSelector":
      return "nesting";
    case "Block":
      return at.rule && !at.atrule?.name.endsWith("keyframes") && node.children.some(({ type }) => type !== "Declaration") && "nesting";
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return inSelector(`:${node.name}`)[0];
    case "Nth":
      return node.selector && ":nth-child(of)";
    case "Declaration":
      return !node.property.startsWith("-") && isTooNew(properties[node.property] ?? atRules["font-face"][node.property]) && node.property;
    case "Identifier":
      return !isTooNew(properties[property]) && isTooNew(properties[property]?.[node.name]) && `${property}: ${node.name}`;
    case "Function":
      return isTooNew(FUNCTIONS[node.name]) && `${node.name}()`;
    case "Dimension":
      return (NEW_UNITS.test(node.unit) || isTooNew(types.length[node.unit])) && node.unit;
    case "Operator":
      return property === "content" && node.value === "/" && "content: / alt";
  }
}

/** [line, feature] for each use. */
function inStyles(source) {
  const found = [];
  tree.walk(tree.parse(source, { positions: true, parseCustomProperty: true }), function (node) {
    const feature = newIn(node, this);
    if (feature) found.push([node.loc.start.line, feature]);
  });
  return found;
}

module.exports = { inSelector, inStyles };
