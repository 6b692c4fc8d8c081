"""One file of names, which Python and the teacher's page must both fold as written."""

import json
from pathlib import Path

import pytest

from tests.in_node import call_each
from whist_core.classroom.storage.nicknames import folded

CASES = json.loads(Path(__file__).with_name("folded_names.json").read_bytes())
FOLDED = {name: result for result, names in CASES.items() for name in names}


def in_python(names):
    return [folded(name) for name in names]


def in_the_page(names):
    return call_each("../../course/static/names.js", "folded", ([name] for name in names))


@pytest.mark.parametrize("fold", [in_python, in_the_page])
def test_names_are_folded_as_written(fold):
    assert dict(zip(FOLDED, fold(FOLDED), strict=True)) == FOLDED
