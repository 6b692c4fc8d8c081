"""A browser's Python has no Jupyter, so the lessons and their tables must need none."""

import json
import os
import subprocess
import sys

import pytest

from tests.browser.servers import ROOT
from tests.lessons.course import COURSE
from tests.lessons.without_jupyter import BLOCKED
from whist_core.course.lessons import LESSONS


@pytest.fixture(scope="module")
def played():
    command = [sys.executable, "-m", "tests.lessons.without_jupyter"]
    cells = {one.file: [cell.source for cell in one.cells if cell.is_code] for one in COURSE}
    settings = {"cwd": LESSONS, "env": os.environ | {"PYTHONPATH": str(ROOT)}}
    report = subprocess.check_output(command, input=json.dumps(cells).encode(), **settings)
    return json.loads(report)


def test_jupyter_was_really_out_of_reach(played):
    assert played["refused"] in BLOCKED


def test_each_table_that_is_read_with_jupyter_opens_without_it(played):
    tables = [(one.file, cell.id) for one in COURSE for cell in one.cells if cell.is_table]
    assert len(tables) > 80
    assert [(table["lesson"], table["id"]) for table in played["tables"]] == tables


def test_every_table_answers_a_press_with_a_new_scene(played):
    assert [table for table in played["tables"] if not table["redrawn"]] == []
