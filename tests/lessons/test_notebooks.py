"""nbval compares every notebook's outputs. These tests keep that check from passing idly."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

import whist_core
from tests.lessons.course import COURSE
from whist_core.course.lessons import LESSONS

NOTEBOOKS = [LESSONS / lesson.file for lesson in COURSE]


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_is_stored_with_outputs_to_compare(path):
    cells = [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    assert all(cell.execution_count for cell in cells)
    shown = [output for cell in cells for output in cell.outputs]
    assert shown
    assert not any("widget-view" in kind for each in shown for kind in each.get("data", {}))


@pytest.mark.parametrize("path", sorted(LESSONS.glob("*.ipynb")), ids=lambda path: path.stem)
def test_a_notebook_is_small_enough_to_open_quickly(path):
    assert path.stat().st_size < 500_000


@pytest.mark.parametrize(
    ("file", "right", "wrong"),
    [
        ("rules/trick.py", "card.rank > best.rank", "False"),
        ("table/still/felt.py", "card(face.card, width)", "Drawing()"),
    ],
    ids=["rule", "picture"],
)
def test_breaking_a_rule_or_a_picture_fails_nbval(tmp_path, file, right, wrong):
    package = tmp_path / "whist_core"
    shutil.copytree(Path(whist_core.__file__).parent, package)
    shutil.copy(LESSONS / "01-tricks.ipynb", tmp_path)
    source = (package / file).read_text(encoding="utf-8")
    assert right in source
    (package / file).write_text(source.replace(right, wrong), encoding="utf-8")
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "--nbval", "01-tricks.ipynb"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path), "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    assert run.returncode == 1
    assert "Cell outputs differ" in run.stdout
