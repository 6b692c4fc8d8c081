// NODE_PATH=.venv/node_modules node .ci/types/check.cjs: `tsc --checkJs`, with the scene's types made from Python's.
// tsc itself would also report on the exempt files that others import.
const { execFileSync } = require("node:child_process");
const { writeFileSync } = require("node:fs");
const { relative } = require("node:path");
const ts = require("typescript");
const exempt = Object.values(require("../exempt.json")).flat();

writeFileSync(`${__dirname}/scene.d.ts`, execFileSync(process.env.PYTHON ?? "python", [`${__dirname}/scene_types.py`]));

const { options, fileNames } = ts.getParsedCommandLineOfConfigFile(`${__dirname}/tsconfig.json`, {}, ts.sys);
const program = ts.createProgram(fileNames, options);
const isChecked = (name) => !exempt.includes(relative(`${__dirname}/../..`, name).replaceAll("\\", "/"));
const errors = fileNames.filter(isChecked).flatMap((name) => ts.getPreEmitDiagnostics(program, program.getSourceFile(name)));

process.stdout.write(ts.formatDiagnostics(errors, ts.createCompilerHost(options)));
process.exitCode = errors.length ? 1 : 0;
