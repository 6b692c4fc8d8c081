// What the oldest browsers that we serve lack, according to MDN's tables.
// Run by itself, it prints the interfaces and members as JSON, for a test to delete.
const mdn = require("@mdn/browser-compat-data");

const FLOOR = { safari: 15.4, safari_ios: 15.4, chrome: 100, firefox: 115 };

const number = (version) => parseFloat(String(version).replace("≤", ""));

function isTooNew(feature) {
  const has = ([browser, floor]) =>
    [feature.__compat.support[browser]].flat().some((support) => {
      const plain = !support.flags && !support.prefix && !support.alternative_name;
      return plain && number(support.version_added) <= floor && !(number(support.version_removed) <= floor);
    });
  return Boolean(feature?.__compat) && !Object.entries(FLOOR).every(has);
}

const GLOBALS = { ...mdn.api.Window, ...mdn.api, ...mdn.javascript.builtins };
const OWNERS = { ...mdn.api, ...mdn.javascript.builtins };

// A member of an interface that is too new itself can be reached only through something else new.
const MEMBERS = Object.entries(OWNERS)
  .filter(([, owner]) => !isTooNew(owner))
  .flatMap(([owner, members]) =>
    Object.entries(members).map(([name, feature]) => ({ owner, name, feature })));

module.exports = { mdn, isTooNew, GLOBALS, OWNERS, MEMBERS };

if (require.main === module) {
  const globals = Object.keys(GLOBALS).filter((name) => isTooNew(GLOBALS[name]));
  const members = MEMBERS.filter(({ feature }) => isTooNew(feature)).map(({ owner, name }) => [owner, name]);
  console.log(JSON.stringify({ globals, members }));
}
