"""A browser's Python has no Jupyter, so the lessons and their tables must need none."""

import json
import subprocess
import sys

import pytest

from tests.browser.servers import ROOT
from tests.lessons.course import COURSE
from tests.lessons.without_jupyter import BLOCKED


@pytest.fixture(scope="module")
def played():
    command = [sys.executable, "-m", "tests.lessons.without_jupyter"]
    return json.loads(subprocess.check_output(command, cwd=ROOT))


def test_jupyter_was_really_out_of_reach(played):
    assert played["refused"] in BLOCKED


def test_each_table_that_is_read_with_jupyter_opens_without_it(played):
    tables = [(one.file, cell.id) for one in COURSE for cell in one.cells if cell.is_table]
    assert len(tables) > 80
    assert [(table["lesson"], table["id"]) for table in played["tables"]] == tables


def test_every_table_answers_a_press_with_a_new_scene(played):
    assert [table for table in played["tables"] if not table["redrawn"]] == []
