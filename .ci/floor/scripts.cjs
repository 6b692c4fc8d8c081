// Finds what is too new in JavaScript. With no types to go by, `x.name` counts as too new when
// every interface that has a `name` got it too late. A feature may be missing if `?.` follows it,
// or if it is being supplied.
const acorn = require("acorn");
const walk = require("acorn-walk");
const { isTooNew, GLOBALS, OWNERS, MEMBERS } = require("./features.cjs");
const { inSelector } = require("./styles.cjs");

const namesOf = (test) => new Set(MEMBERS.filter(({ feature }) => test(feature)).map(({ name }) => name));
const OLD_NAMES = namesOf((feature) => !isTooNew(feature));
// Experiments have names such as `hand`, which a card game uses for its own things.
const SETTLED_NAMES = namesOf(({ __compat }) => __compat?.status.standard_track && !__compat.status.experimental);
const INSTANCES = { document: "Document", navigator: "Navigator", crypto: "Crypto" };
const TAKES_A_SELECTOR = ["querySelector", "querySelectorAll", "matches", "closest"];
const LOOKBEHIND = /\(\?<[=!]/;

function isNewMember({ object, property: { name } }) {
  if (["window", "globalThis"].includes(object.name)) return isTooNew(GLOBALS[name]);
  const owner = OWNERS[INSTANCES[object.name] ?? object.name];
  const feature = owner?.[`${name}_static`] ?? owner?.[name];
  return feature ? isTooNew(feature) : SETTLED_NAMES.has(name) && !OLD_NAMES.has(name);
}

const textOf = (node) => node?.quasis?.map(({ value }) => value.cooked).join("x") ?? String(node?.value ?? "");

/** [line, feature] for each use. */
function inScript(source) {
  let program;
  try {
    program = acorn.parse(source, { ecmaVersion: 2022, sourceType: "module", locations: true });
  } catch (error) {
    return [[error.loc.line, `syntax (${error.message})`]];
  }
  const found = [];
  const note = (node, feature) => found.push([node.loc.start.line, feature]);
  const own = new Set();
  walk.simple(program, { VariablePattern: ({ name }) => own.add(name) });
  walk.simple(program, { ImportSpecifier: ({ local }) => own.add(local.name) });
  const isOptional = (node, [parent]) => parent.optional && [parent.object, parent.callee].includes(node);
  const isSupplied = (node, [parent]) => parent.type === "AssignmentExpression" && parent.left === node && node.object.name in OWNERS;
  const call = (node) => {
    const text = textOf(node.arguments[0]);
    if (node.callee.name === "RegExp" && LOOKBEHIND.test(text)) note(node, "lookbehind");
    if (TAKES_A_SELECTOR.includes(node.callee.property?.name)) inSelector(text).forEach((one) => note(node, one));
  };
  walk.ancestor(program, {
    Identifier(node) {
      if (!own.has(node.name) && isTooNew(GLOBALS[node.name])) note(node, node.name);
    },
    MemberExpression(node, _, path) {
      if (node.computed || isOptional(node, path.slice(-2)) || isSupplied(node, path.slice(-2))) return;
      if (isNewMember(node)) note(node, `.${node.property.name}`);
    },
    Literal: (node) => node.regex && LOOKBEHIND.test(node.regex.pattern) && note(node, "lookbehind"),
    StaticBlock: (node) => note(node, "static {}"),
    CallExpression: call,
    NewExpression: call,
  });
  return found;
}

module.exports = { inScript };
