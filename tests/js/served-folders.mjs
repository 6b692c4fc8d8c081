// Node's hooks for importing a page's scripts. A host serves several folders as one, and all as modules.
import { existsSync } from "node:fs";
import { basename } from "node:path";

const PACKAGE = new URL("../../whist_core/", import.meta.url);
const SHARED = ["table/static/", "course/static/"];

export function resolve(specifier, context, next) {
  if (!/^(\.|file:).*\.js$/.test(specifier)) return next(specifier, context);
  const places = [new URL(specifier, context.parentURL), ...SHARED.map((folder) => new URL(folder + basename(specifier), PACKAGE))];
  const url = places.find(existsSync);
  return url ? { url: url.href, format: "module", shortCircuit: true } : next(specifier, context);
}
