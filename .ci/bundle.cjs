// NODE_PATH=.venv/node_modules node .ci/bundle.cjs: remakes the table's bundles. With --check, it only compares.
// They are committed so that installing needs no Node.js.
const { readFileSync, writeFileSync } = require("node:fs");
const { buildSync } = require("esbuild");

const BANNER = "/* Made by .ci/bundle.cjs. Edit the files beside this one. */";

const { outputFiles } = buildSync({
  absWorkingDir: `${__dirname}/../whist_core/table/static`,
  entryPoints: [
    { in: "device.js", out: "device.bundle" },
    { in: "table.js", out: "table.bundle" },
    { in: "styles.css", out: "table.bundle" },
  ],
  external: ["./device.js"],
  banner: { js: BANNER, css: BANNER },
  // With no target, it would shorten CSS by syntax that the oldest browsers lack.
  target: ["chrome100", "firefox115", "safari15.4"],
  bundle: true,
  format: "esm",
  charset: "utf8",
  minify: true,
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
