"""The JavaScript linter must fail on a slip in any file that is not exempt by name."""

import pytest

from tests.browser.chromium import need
from tests.browser.floor import MODULES, node
from tests.browser.servers import ROOT

ESLINT = MODULES / "eslint" / "bin" / "eslint.js"
SLIP = "export const card = missing;"


@pytest.fixture
def lint(tmp_path, monkeypatch):
    need(ESLINT.exists(), "Needs the npm packages that .ci/run puts in the environment.")
    monkeypatch.chdir(tmp_path)

    def lint(files):
        for name, source in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(source, encoding="utf-8")
        return node(ESLINT, "--config", ROOT / ".ci" / "eslint.config.cjs")

    return lint


def test_a_slip_is_named_wherever_its_file_is(lint):
    files = {"whist_core/site/one.js": SLIP, "tests/two.mjs": SLIP, ".ci/three.cjs": "missing();"}
    run = lint(files)
    assert run.returncode == 1
    assert run.stdout.count("'missing' is not defined") == 3


def test_a_sound_module_and_an_exempt_file_in_another_folder_pass(lint):
    sound = "export const show = () => document.body.append(location.href);"
    run = lint({"whist_core/sound.js": sound, "whist_core/elsewhere/lesson.js": SLIP})
    assert (run.returncode, run.stdout, run.stderr) == (0, "", "")
