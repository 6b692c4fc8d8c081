// NODE_PATH=.venv/node_modules eslint --config .ci/eslint.config.cjs
const js = require("@eslint/js");
const globals = require("globals");
// Files from before the check. Add none, and take out any that is rewritten.
const { fromLintAndTypes } = require("./exempt.json");

module.exports = [
  { ignores: [".venv/", "dist/", "**/vendor/", "**/*.bundle.js", ...fromLintAndTypes] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error", "no-unused-vars": ["error", { ignoreRestSiblings: true }] } },
  {
    files: ["**/*.js", "**/*.mjs"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["**/*.cjs", "tests/js/*.mjs"], languageOptions: { globals: globals.node } },
];
