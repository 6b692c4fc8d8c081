"""The class file beside a sync program, a second server, and a power cut."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.classroom.class_tab import ClassTab
from tests.classroom.pupils import Caller, Tablet, right
from whist_core import WhistError
from whist_core.classroom.classroom import Classroom
from whist_core.classroom.storage.class_file import ClassFile


def on_disk(path, query="SELECT exercise FROM attempts ORDER BY arrival"):
    with closing(sqlite3.connect(path)) as db:
        return [value for (value,) in db.execute(query)]


def swap_in(path, content):
    (download := path.with_name("download")).write_bytes(content)
    download.replace(path)


WAYS = {
    "replaced": swap_in,
    "overwritten": Path.write_bytes,
    "emptied": lambda path, content: path.write_bytes(b""),
    "removed": lambda path, content: path.unlink(),
}


def others_in(folder):
    return [path for path in folder.iterdir() if path.suffix != ".lock" and path.stem != "class"]


@pytest.mark.parametrize("way", WAYS)
def test_an_older_copy_in_the_files_place_stops_no_write_and_loses_no_answer(served, way):
    path, sam = served.classroom.file.path, Caller(served).join("Sam")
    sam.work(right("one"))
    older = path.read_bytes()
    sam.work(right("two"))
    bea = Caller(served).join("Bea")

    for pupil, exercise in ((bea, "three"), (sam, "four")):
        WAYS[way](path, older)
        assert pupil.work(right(exercise)) == 200

    assert on_disk(path) == ["one", "two", "three", "four"]
    assert [row["First tries"] for row in served.teacher.export("pupils")] == ["1", "3"]
    assert others_in(path.parent) == []


@pytest.mark.parametrize("way", WAYS)
def test_the_class_is_put_back_with_no_new_answer_to_prompt_it(classroom, way):
    path, older = classroom.file.path, classroom.file.path.read_bytes()
    sam = Tablet(classroom).join("Sam")
    sam.work(right("one"))
    for prompt in (sam.work, classroom.file.close):
        WAYS[way](path, older)
        prompt()
        assert on_disk(path) == ["one"]
    assert list(path.parent.iterdir()) == [path]


def test_an_older_copy_brings_back_no_deleted_pupil_or_old_key(classroom):
    path, _ = classroom.file.path, Tablet(classroom).join("Marmaduke").work(right())
    older = path.read_bytes()
    classroom.file.delete(classroom.file.pupils())
    classroom.change_key()
    swap_in(path, older)
    Tablet(classroom).join("Sam")
    assert on_disk(path, "SELECT key FROM board") == [classroom.key]
    assert b"armaduke" not in b"".join(one.read_bytes() for one in path.parent.iterdir())


@pytest.mark.parametrize("way", ["replaced", "overwritten"])
@pytest.mark.parametrize("work", ["an answer", "a pupil", "not a class"])
def test_other_work_in_the_files_place_is_kept_and_the_teacher_told(
    served, tmp_path_factory, way, work
):
    path, sam = served.classroom.file.path, Caller(served).join("Sam")
    elsewhere = Path(shutil.copy(path, tmp_path_factory.mktemp("other-laptop")))
    with closing(ClassFile(elsewhere)) as file:
        tablet = Tablet(Classroom(file))
        if work == "a pupil":
            tablet.join("Bea")
        else:
            tablet.carry_on("Sam", sam.card["code"]).work(right("theirs"))
    found = b"A shopping list" if work == "not a class" else elsewhere.read_bytes()

    for exercise in ("one", "two"):
        WAYS[way](path, found)
        assert sam.work(right(exercise)) == 200

    [kept] = others_in(path.parent)
    assert on_disk(path) == ["one", "two"] and kept.read_bytes() == found
    assert kept.name in ClassTab(served.teacher).sent


def test_an_answer_is_not_acknowledged_until_the_file_can_be_put_back(served, monkeypatch):
    def in_use(*_):
        raise PermissionError(13, "The file is in use")

    path, sam, answer = served.classroom.file.path, Caller(served).join("Sam"), right("one")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", in_use)
        path.unlink()
        assert sam.work(answer) == 503
        board = ClassTab(served.teacher, hides_names=True).sent
        assert "cannot be written: The file is in use." in board and "Pupil ?" in board
        [rescued] = path.parent.glob("*-rescued-*")
        assert rescued.name in board
    assert sam.work(answer) == 200
    assert on_disk(path) == ["one"] and others_in(path.parent) == []
    board = ClassTab(served.teacher).sent
    assert "cannot be written" not in board and "could not be written: The file is in use." in board


def test_an_answer_that_reached_only_the_disk_counts_once_when_resent(served):
    file, sam, answer = served.classroom.file, Caller(served).join("Sam"), right("one")
    file._copy.execute("PRAGMA query_only = ON")
    assert sam.work(answer) == 503
    file._copy.execute("PRAGMA query_only = OFF")
    assert sam.work(answer) == 200
    assert on_disk(file.path) == [row["Exercise"] for row in served.teacher.export("answers")]
    assert on_disk(file.path) == ["one"]


def test_a_file_that_nothing_else_changes_is_never_rewritten(classroom):
    sam, path = Tablet(classroom).join("Sam"), classroom.file.path
    with path.open("rb") as first:
        on_disk(path)
        Tablet(classroom).join("Bea")
        classroom.file.delete([classroom.file.with_id(2)])
        sam.work(right("one"))
        assert first.read() == path.read_bytes()


def test_the_file_is_one_servers_by_any_name_even_after_its_folder_is_restored(classroom, tmp_path):
    (tmp_path / "inner").mkdir()
    path = classroom.file.path
    for name in (path, tmp_path / "inner" / ".." / path.name):
        with pytest.raises(WhistError, match="in use"):
            ClassFile(name)
    for one in tmp_path.glob("*class*"):
        swap_in(one, one.read_bytes())
    Tablet(classroom).join("Sam")
    with pytest.raises(WhistError, match="in use"):
        ClassFile(path)


def test_a_commit_waits_for_the_disk_itself_before_and_after_the_file_is_put_back(classroom):
    def settings():
        names = ("synchronous", "fullfsync", "journal_mode", "secure_delete")
        return [classroom.file._disk._db.execute(f"PRAGMA {name}").fetchone()[0] for name in names]

    extra = 3
    assert settings() == [extra, 1, "delete", 1]
    classroom.file.path.unlink()
    Tablet(classroom).join("Sam")
    assert settings() == [extra, 1, "delete", 1]
