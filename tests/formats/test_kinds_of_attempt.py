"""Attempts from before they had a kind. A class file and a browser must give each the same one."""

import json
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from tests.browser.chromium import need
from tests.browser.servers import ROOT
from whist_core.classroom.storage.class_file import ClassFile

# By exercise, each attempt's `right`, `first` and `tests`, and the kind that it must be given.
OLD = {
    "played-twice": [(True, False, [], "finish"), (True, False, [], "finish")],
    "right-at-once": [(True, True, [], "answer")],
    "second-go": [(False, True, [], "answer"), (True, False, [], "answer")],
    "first-try-came-late": [(True, False, [], "answer"), (False, True, [], "answer")],
    "first-try-elsewhere": [(True, False, ["ace-low"], "answer")],
    "only-a-later-miss": [(False, False, [], "answer")],
}
MIGRATE = """
const { blank, merged } = require(process.argv[1]);
const { record } = merged(blank(), JSON.parse(require("node:fs").readFileSync(0)), true);
console.log(JSON.stringify(record.attempts));
"""


def old_attempts(exercise):
    return [
        {"id": f"{exercise}-{at}", "at": at, "right": right, "first": first, "tests": tests}
        for at, (right, first, tests, _) in enumerate(OLD[exercise])
    ]


def in_a_class_file(folder):
    path = folder / "class.sqlite"
    shutil.copy(ROOT / "tests" / "formats" / "samples" / "class-4.sqlite", path)
    insert = "INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?, ?, NULL, ?, 0)"
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(insert, [2, "another-pupils", "played-twice", 0, True, True, ""])
        for exercise in OLD:
            for one in old_attempts(exercise):
                marks = one["right"], one["first"], " ".join(one["tests"])
                db.execute(insert, [1, one["id"], exercise, one["at"], *marks])
    with closing(ClassFile(path)) as file:
        return {id: [one.kind for one in file.attempts_of(1) if one.exercise == id] for id in OLD}


def in_a_browser(_folder):
    need(shutil.which("node"), "Needs Node.js.")
    attempts = {id: [one | {"mistake": None} for one in old_attempts(id)] for id in OLD}
    record = json.dumps({"format": 1, "attempts": attempts, "game": None}).encode()
    command = ["node", "-e", MIGRATE, ROOT / "whist_core" / "table" / "static" / "merging.js"]
    migrated = json.loads(subprocess.check_output(command, input=record))
    return {id: [one["kind"] for one in migrated[id]] for id in OLD}


@pytest.mark.parametrize("kinds", [in_a_class_file, in_a_browser])
def test_an_old_finish_is_told_from_a_right_later_try(kinds, tmp_path):
    assert kinds(tmp_path) == {id: [kind for *_, kind in OLD[id]] for id in OLD}
