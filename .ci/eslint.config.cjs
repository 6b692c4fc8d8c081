// NODE_PATH=.venv/node_modules eslint --config .ci/eslint.config.cjs
const js = require("@eslint/js");
const globals = require("globals");

// Exempt by name, so that they can move. Every other file is linted: add none to this list.
const EXEMPT = [
  ...["check.cjs", "features.cjs", "scripts.cjs", "styles.cjs"],
  ...["board.js", "hiding.js", "joining.js", "live.js", "member.js", "post.js", "pupil.js", "sync.js"],
  ...["connection.js", "course.js", "dialogs.js", "finished.js", "lesson.js", "no-mathjax.js", "trouble.js"],
  ...["blocks.js", "dom.js", "felt.js", "fields.js", "progress.js", "record.js", "settings.js", "table.js", "taps.js"],
];

module.exports = [
  { ignores: [".venv/", "dist/", "**/vendor/", "**/*.bundle.js", ...EXEMPT.map((name) => `**/${name}`)] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" } },
  {
    files: ["**/*.js", "**/*.mjs"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["**/*.cjs"], languageOptions: { globals: globals.node } },
];
