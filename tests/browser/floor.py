"""The tools in .ci/floor, which know what the oldest browsers lack."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.browser.chromium import need
from tests.browser.servers import ROOT

MODULES = Path(sys.prefix) / "node_modules"
CHECK = ROOT / ".ci" / "floor" / "check.cjs"
FEATURES = ROOT / ".ci" / "floor" / "features.cjs"


def node(*arguments):
    found = shutil.which("node") and (MODULES / "@mdn").exists()
    need(found, "Needs Node.js, and the npm packages that .ci/run puts in the environment.")
    env = os.environ | {"NODE_PATH": str(MODULES), "PYTHON": sys.executable}
    return subprocess.run(["node", *arguments], env=env, capture_output=True, encoding="utf-8")
