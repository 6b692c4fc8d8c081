"""The JavaScript checks must fail on a slip in any file that is not exempt by its path."""

import json
import shutil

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
    files = {
        "whist_core/site/lesson.js": SLIP,
        "tests/two.mjs": SLIP,
        ".ci/three.cjs": "missing();",
    }
    run = lint(files)
    assert run.returncode == 1
    assert run.stdout.count("'missing' is not defined") == 3


def test_a_sound_module_and_an_exempt_file_pass(lint):
    sound = "export const show = () => document.body.append(location.href);"
    run = lint({"whist_core/sound.js": sound, "whist_core/course/static/lesson.js": SLIP})
    assert (run.returncode, run.stdout, run.stderr) == (0, "", "")


def test_every_exempt_path_is_a_file():
    lists = json.loads((ROOT / ".ci" / "exempt.json").read_bytes()).values()
    assert [path for paths in lists for path in paths if not (ROOT / path).is_file()] == []


def test_the_type_check_knows_the_scene_that_python_sends(tmp_path):
    need((MODULES / "typescript").exists(), "Needs the npm packages that .ci/run installs.")
    shutil.copytree(ROOT / ".ci", tmp_path / ".ci")
    (tmp_path / "whist_core").mkdir()
    draw = '/** @param {import("scene").Felt} felt */ export const draw = (felt) => felt.seats[0].'
    for field in ("tricks", "tracks"):
        (tmp_path / "whist_core" / f"{field}.js").write_text(draw + field, encoding="utf-8")
    run = node(tmp_path / ".ci" / "types" / "check.cjs")
    assert run.returncode == 1
    [error] = run.stdout.splitlines()
    assert "'tracks' does not exist on type 'Seat'" in error
