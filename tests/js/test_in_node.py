"""Runs each file of JavaScript tests beside this one under `node --test`."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.browser.chromium import need

FILES = sorted(Path(__file__).parent.glob("*.test.mjs"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_logic_that_needs_no_browser(file):
    need(shutil.which("node"), "Needs Node.js.")
    run = subprocess.run(["node", "--test", file], capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stdout + run.stderr
