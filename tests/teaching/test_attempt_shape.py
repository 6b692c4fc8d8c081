"""One table of attempts, which Python and the browser's own check must both judge as written."""

import json
import shutil
import subprocess

import pytest

from tests.browser.chromium import need
from tests.browser.servers import ROOT
from whist_core.teaching.progress import Attempt

PLAIN = {
    "id": "a-1",
    "at": 5,
    "right": False,
    "first": True,
    "mistake": "ace-low",
    "tests": [],
    "kind": "answer",
}
GOOD = {
    "id": ["", "Any words, ♥", "x" * 200],
    "at": [0, -1, 2**53 - 1, 1 - 2**53],
    "right": [True],
    "first": [False],
    "kind": ["finish"],
    "mistake": [None, "of-a-later-version", "x" * 200],
    "tests": [["ace-low"], ["of-a-later-version"] * 50],
    "more": ["of a later version"],
}
BAD = {
    "id": [None, 1, "x" * 201],
    "at": [None, "5", True, 5.5, 2**53, -(2**53)],
    "right": [None, 1, "true"],
    "first": [None, 0],
    "kind": [None, "guess", ["answer"]],
    "mistake": [False, ["ace-low"], "x" * 201],
    "tests": [None, "ace-low", {}, [None], [["ace-low"]], ["x" * 201]],
}
SAMPLES = ROOT / "tests" / "formats" / "samples"
RELEASED = [
    attempt | {"kind": attempt.get("kind", "answer")}
    for path in sorted(SAMPLES.glob("progress-file-*.json"))
    for attempts in json.loads(path.read_bytes())["attempts"].values()
    for attempt in attempts
]
TAKEN = [*RELEASED, *(PLAIN | {name: value} for name in GOOD for value in GOOD[name])]
REFUSED = [
    *(None, 5, "text", [], {}),
    *(PLAIN | {name: value} for name in BAD for value in BAD[name]),
    *({name: PLAIN[name] for name in PLAIN if name != missing} for missing in PLAIN),
]
MERGE_EACH = """
const { blank, merged } = require(process.argv[1]);
const takes = (attempt) => {
  try {
    merged(blank(), { format: 2, attempts: { any: [attempt] }, game: null });
    return true;
  } catch (error) {
    if (error.message === "The record is damaged.") return false;
    throw error;
  }
};
console.log(JSON.stringify(JSON.parse(require("node:fs").readFileSync(0)).filter(takes)));
"""


def taken_by_python(attempts):
    return [attempt for attempt in attempts if Attempt.from_json("any", attempt)]


def taken_by_the_browser(attempts):
    need(shutil.which("node"), "Needs Node.js.")
    command = ["node", "-e", MERGE_EACH, ROOT / "whist_core" / "table" / "static" / "merging.js"]
    return json.loads(subprocess.check_output(command, input=json.dumps(attempts).encode()))


@pytest.mark.parametrize("taken_by", [taken_by_python, taken_by_the_browser])
def test_only_attempts_of_the_right_shape_are_taken(taken_by):
    assert taken_by(TAKEN) == TAKEN
    assert taken_by(REFUSED) == []


def test_an_attempt_goes_back_to_a_browser_as_the_text_that_it_stored():
    written = [Attempt.from_json("any", attempt).as_json() for attempt in RELEASED]
    assert written
    assert json.dumps(written) == json.dumps(RELEASED)


def test_a_mistake_that_is_not_known_is_left_out_and_the_attempt_is_kept():
    attempt = Attempt.from_json("any", PLAIN | {"mistake": "new", "tests": ["new", "ace-low"]})
    assert (attempt.mistake, attempt.tests) == (None, ("ace-low",))
