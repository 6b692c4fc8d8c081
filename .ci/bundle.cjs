// NODE_PATH=.venv/node_modules node .ci/bundle.cjs: remakes the table's two bundles. With --check, it only compares.
// They are committed so that installing needs no Node.js.
const { readFileSync, writeFileSync } = require("node:fs");
const { buildSync } = require("esbuild");

const { outputFiles } = buildSync({
  absWorkingDir: `${__dirname}/../whist_core/table/static`,
  entryPoints: { "device.bundle": "device.js", "table.bundle": "table.js" },
  external: ["./device.js"],
  banner: { js: "// Made by .ci/bundle.cjs. Edit the modules beside this file." },
  bundle: true,
  format: "esm",
  charset: "utf8",
  minifyWhitespace: true,
  outdir: ".",
  write: false,
});

for (const { path, text } of outputFiles) {
  if (!process.argv.includes("--check")) writeFileSync(path, text);
  else if (readFileSync(path, "utf8") !== text) {
    console.log(`${path} is out of date. Run .ci/bundle.cjs.`);
    process.exitCode = 1;
  }
}
