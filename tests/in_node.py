"""Calls a function of the pages' JavaScript, with no browser."""

import json
import shutil
import subprocess

from tests.browser.chromium import need
from tests.browser.servers import ROOT

STATIC = ROOT / "whist_core" / "classroom" / "static"
_PAGE = (ROOT / "tests" / "js" / "page.mjs").as_uri()
_CALL_EACH = """
const [address, name] = process.argv.slice(1);
const [module, { readFileSync }] = await Promise.all([import(address), import("node:fs")]);
console.log(JSON.stringify(JSON.parse(readFileSync(0)).map((given) => module[name](...given))));
"""


def call_each(module, function, argument_lists):
    """The function's result for each list of arguments. `module` is a path in classroom/static."""
    need(shutil.which("node"), "Needs Node.js.")
    script = ["--input-type=module", "-e", _CALL_EACH, (STATIC / module).as_uri(), function]
    given = json.dumps(list(argument_lists)).encode()
    return json.loads(subprocess.check_output(["node", "--import", _PAGE, *script], input=given))
