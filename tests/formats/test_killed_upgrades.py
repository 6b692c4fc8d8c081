"""A process that dies while it upgrades a release's class file loses nothing."""

import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.browser.servers import ROOT
from tests.formats.dying import KILLED
from whist_core.classroom.storage.class_file import ClassFile
from whist_core.classroom.storage.class_folder import ClassFolder

SAMPLES = Path(__file__).parent / "samples"
NEVER, KILLS = -1, 6


def run_until(step, *paths):
    command = [sys.executable, "-m", "tests.formats.dying", str(step), *paths]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == (0 if step == NEVER else KILLED), run.stderr
    return run.stdout


def spread_over(steps):
    return range(steps - 1, 0, -steps // KILLS)


def contents(path):
    """Less the random names that an upgrade gives to games."""
    with closing(sqlite3.connect(path)) as db:
        return [re.sub("knockout:[0-9A-F]{16}", "", line) for line in db.iterdump()]


def work_in(path):
    return [line for line in contents(path) if not line.startswith('INSERT INTO "board"')]


@pytest.mark.parametrize("sample", ["class-1.sqlite", "class-4.sqlite"])
def test_a_file_is_as_it_was_or_upgraded_and_then_opens_whole(tmp_path, sample):
    def copied(name):
        return Path(shutil.copy(SAMPLES / sample, tmp_path / f"{name}.sqlite"))

    before = contents(copied("before"))
    steps = int(run_until(NEVER, whole := copied("whole")))
    half_written = 0
    for step in spread_over(steps):
        run_until(step, path := copied(step))
        # An earlier release must be able to open one that was not upgraded.
        seen = Path(shutil.copy(path, tmp_path / f"seen-{step}"))
        if (journal := Path(f"{path}-journal")).exists():
            half_written += path.read_bytes() != (SAMPLES / sample).read_bytes()
            shutil.copy(journal, f"{seen}-journal")
        assert contents(seen) in (before, contents(whole))
        ClassFile(path).close()
        assert contents(path) == contents(whole)
    assert half_written


def test_a_class_outlives_a_restore_over_it_which_can_be_done_again(tmp_path):
    backup = SAMPLES / "class-4.sqlite"

    def bring_in(folder):
        with backup.open("rb") as file:
            return folder.path_of(folder.bring_in(file, "Oak", "replace"))

    path = bring_in(ClassFolder(tmp_path / "before"))
    restored = work_in(path)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE pupils SET remark = 'Written since the backup.'")

    def copied(name):
        return shutil.copytree(path.parent, tmp_path / str(name))

    for step in spread_over(int(run_until(NEVER, backup, copied("whole")))):
        run_until(step, backup, killed := copied(step))
        folder = ClassFolder(killed)
        assert not any(one.fault for one in folder.all())
        assert work_in(path) in [work_in(folder.path_of(one.id)) for one in folder.all()]
        assert work_in(bring_in(folder)) == restored
