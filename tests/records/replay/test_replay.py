import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from whist_core.cli import main

SAMPLES = Path(__file__).parents[1] / "samples"
SMALL_TRUMP = SAMPLES / "small-trump.toml"


def replay(*arguments):
    return CliRunner().invoke(main, ["replay", *map(str, arguments)])


def test_json_prints_the_result():
    printed = replay(SAMPLES / "dog-comes-back.toml", "--json").stdout
    assert json.loads(printed) == json.loads((SAMPLES / "dog-comes-back.json").read_bytes())


def test_a_deal_is_told_with_the_engines_reasons_between_the_authors_words():
    assert (
        "  Question: Which of Owl's cards beats the A♥?\n"
        "  Owl has no hearts, so trumps with the 2♠.\n"
        "  Note: Any trump beats any card of another suit.\n"
    ) in replay(SMALL_TRUMP).stdout


@pytest.mark.parametrize(
    "words", ["Hare gets a dog's life", "Owl is knocked out", "Hare wins the game"]
)
def test_the_end_of_each_round_is_told(words):
    assert words in replay(SAMPLES / "dog-comes-back.toml").stdout


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("refused/card-twice.toml", "dealt twice"),
        ("missing.toml", "missing.toml"),
        ("typed", "typed"),
    ],
)
def test_a_refusal_goes_to_standard_error(path, cause):
    run = replay(SAMPLES / path)
    assert (run.stdout, type(run.exception)) == ("", SystemExit)
    assert run.exit_code and cause in run.stderr


def test_a_title_cannot_steer_the_terminal(tmp_path):
    path = tmp_path / "deal.toml"
    path.write_bytes(SMALL_TRUMP.read_bytes().replace(b"A small", rb"\u001b]0;A small"))
    assert replay(path).stdout.startswith("\ufffd]0;A small")


def test_suits_survive_a_pipe_with_a_windows_encoding():
    run = subprocess.run(
        [sys.executable, "-c", "from whist_core.cli import main; main()", "replay", SMALL_TRUMP],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
        check=True,
    )
    assert "Fox leads the A♥." in run.stdout.decode()
