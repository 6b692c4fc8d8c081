import sqlite3
import subprocess
from contextlib import closing

import pytest

from tests.browser.servers import ROOT, WHIST
from tests.classroom.pupils import KEPT_GAME, Tablet, right
from whist_core import WhistError
from whist_core.classroom.storage.class_file import ClassFile
from whist_core.classroom.storage.schema import VERSION


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def newer(path):
    ClassFile(path).close()
    run_sql(path, f"PRAGMA user_version = {VERSION + 1}; PRAGMA journal_mode = WAL")


def cut_short(path):
    ClassFile(path).close()
    path.write_bytes(path.read_bytes()[:9000])


def tables_missing(path):
    ClassFile(path).close()
    run_sql(path, "DROP TABLE attempts")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: path.write_text("Sam,7\n", encoding="utf-8"), "is not a class file"),
        (lambda path: run_sql(path, "CREATE TABLE pupils (name)"), "is not a class file"),
        (lambda path: run_sql(path, "PRAGMA user_version = 1"), "is not a class file"),
        (lambda path: run_sql(path, "PRAGMA journal_mode = WAL"), "is not a class file"),
        (newer, "from a newer version"),
        (cut_short, "Cannot use the class file"),
        (tables_missing, "Cannot use the class file"),
    ],
)
def test_a_file_that_is_not_ours_or_is_newer_is_refused_and_untouched(tmp_path, make, cause):
    make(path := tmp_path / "class.sqlite")
    before = path.read_bytes(), path.stat().st_mtime_ns

    with pytest.raises(WhistError, match=cause):
        ClassFile(path)

    assert (path.read_bytes(), path.stat().st_mtime_ns) == before
    assert list(tmp_path.iterdir()) == [path]


def test_the_command_refuses_a_missing_folder_in_a_sentence(tmp_path):
    command = [*WHIST, "serve", "--port", "0", "--class", tmp_path / "no" / "class.sqlite"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert result.returncode == 1
    assert result.stderr.startswith("Error: Cannot keep a class in")


def test_an_empty_file_becomes_a_class_that_keeps_its_key(tmp_path):
    (path := tmp_path / "class #1.sqlite").touch()
    with closing(ClassFile(path)) as first:
        key = first.key()
    with closing(ClassFile(path)) as again, closing(ClassFile(tmp_path / "other.sqlite")) as other:
        assert again.key() == key != other.key()


def test_nothing_of_a_deleted_pupil_is_left_in_the_folder(classroom, tmp_path):
    Tablet(classroom).join("Marmaduke").work(right("marmadukes-answer"), kept=KEPT_GAME)
    Tablet(classroom).join("Bea").work(right("beas-answer"))

    classroom.file.delete([classroom.file.with_id(1)])

    left = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert b"armaduke" not in left and b"medium" not in left
    assert b"beas-answer" in left


def test_the_file_keeps_no_address_or_browser(classroom):
    Tablet(classroom, address="192.0.2.77").join("Sam").work(
        right(email="sam@school"), phone="sam@home"
    )
    kept = classroom.file.path.read_bytes()
    assert b"Sam" in kept and b"192.0.2" not in kept and b"sam@" not in kept
