"""A pupil is deleted in short steps, and no byte of theirs is left."""

import random
import shutil
import sqlite3
from contextlib import closing
from functools import partial

import pytest

from tests.browser.servers import run_async
from tests.classroom.pupils import Tablet, right
from tests.classroom.storage.test_other_programs import on_disk
from whist_core.classroom.storage import sql
from whist_core.classroom.storage.class_file import ClassFile
from whist_core.classroom.storage.homework import holders_of
from whist_core.classroom.storage.locked_file import LockedFile


def words_of(pupil):
    return f"<words of {pupil.id}>"


def busy_class(path):
    """Rows that keep changing size move between pages. With this seed, three leave a copy."""
    luck = random.Random(9)
    with closing(ClassFile(path)) as file:
        file.add_listed([f"Pupil {number}" for number in range(30)])
        pupils = file.pupils()
        rows = [(words_of(p) * luck.randint(0, 60), p.id) for p in luck.choices(pupils, k=1500)]
        kept = [(id, luck.randint(0, 9), words * luck.choice([1, 1, 20])) for words, id in rows]
        file.change((sql.SAVE_REMARK, rows), ("REPLACE INTO kept VALUES (?, ?, 1, ?)", kept))
    return pupils


@pytest.mark.parametrize(
    "setting", ["", "PRAGMA journal_mode = WAL", "PRAGMA auto_vacuum = FULL; VACUUM"]
)
def test_no_byte_is_left_of_rows_that_had_moved_and_nothing_else_is_lost(class_path, setting):
    pupils = busy_class(class_path)
    with closing(sqlite3.connect(class_path)) as another_program:
        another_program.executescript(setting)
    shutil.copy(class_path, class_path.with_stem("class-found-0123abcd"))
    everything = "SELECT remark || value FROM pupils JOIN kept ON pupil = id WHERE id > 15"
    others_work = on_disk(class_path, everything)

    with closing(ClassFile(class_path)) as file:
        for pupil in pupils[:15]:
            file.delete([pupil])
            file.approve(pupils, pupil.id % 2)
            for path in class_path.parent.iterdir():
                assert words_of(pupil).encode() not in path.read_bytes(), path.name

    assert on_disk(class_path, "PRAGMA integrity_check") == ["ok"]
    assert on_disk(class_path, everything) == others_work


def test_an_answer_is_stored_before_a_deletion_that_began_earlier_has_ended(classroom):
    Tablet(classroom).join("Sam").work(*(right() for _ in range(100)))
    bea, file = Tablet(classroom).join("Bea"), classroom.file
    run_waiting, sams_answers_left = file.give_way, []

    def answer():
        bea.work(right("beas"))
        sams_answers_left.append(file.count_attempts(1))

    def give_way():
        if not sams_answers_left and file.count_attempts(1) < 100:
            classroom._writer.submit(answer)
        run_waiting()

    file.give_way = give_way
    run_async(classroom.run(file.delete, [file.with_id(1)]))

    assert 0 < sams_answers_left[0] < 100
    assert on_disk(file.path) == ["beas"]


def test_a_deletion_that_was_cut_short_is_finished_at_the_next_opening(classroom, tmp_path):
    Tablet(classroom).join("Marmaduke").work(*(right() for _ in range(100)))
    Tablet(classroom).join("Bea").work(right("beas"))
    file, crashed = classroom.file, tmp_path / "crashed.sqlite"
    file.cancel_card(file.with_id(2))
    copy = partial(shutil.copy, file.path, crashed)
    file.give_way = lambda: 0 < file.count_attempts(1) < 100 and copy()
    file.delete([file.with_id(1)])
    assert b"armaduke" in crashed.read_bytes()

    ClassFile(crashed).close()

    assert on_disk(crashed) == ["beas"] and b"armaduke" not in crashed.read_bytes()


def test_the_index_of_answers_follows_a_deletion_and_stays_out_of_backups(classroom):
    file, answer = classroom.file, right()
    assert holders_of(file, [answer["id"]]) == {}
    for name in ("Sam", "Bea"):
        Tablet(classroom).join(name).work(answer)
    file.delete([file.with_id(1)])
    assert holders_of(file, [answer["id"]]) == {answer["id"]: [2]}
    assert b"CREATE INDEX" not in file.backup() + file.path.read_bytes()


def fill_the_disk(monkeypatch):
    """Small changes still fit, but a deletion's journal does not."""
    change = LockedFile.change

    def unless_deleting(disk, changes):
        if any(statement.startswith("DELETE") and rows for statement, rows in changes):
            raise sqlite3.OperationalError("database or disk is full")
        change(disk, changes)

    monkeypatch.setattr(LockedFile, "change", unless_deleting)


def test_a_class_that_could_not_be_deleted_is_whole_at_the_next_opening(class_path, monkeypatch):
    with closing(ClassFile(class_path)) as file, monkeypatch.context() as patch:
        file.add_listed(["Sam", "Bea"])
        fill_the_disk(patch)
        with pytest.raises(sqlite3.OperationalError):
            file.delete(file.pupils())

    with closing(ClassFile(class_path)) as file:
        assert len(file.pupils()) == 2


def test_a_half_deleted_pupil_is_signed_out_and_a_full_disk_still_opens(class_path, monkeypatch):
    with closing(ClassFile(class_path)) as file:
        file.add_listed(["Sam", "Bea"])
        sam, bea = file.pupils()
        fill_the_disk(monkeypatch)
        with pytest.raises(sqlite3.OperationalError):
            file.delete([sam])
        assert file.with_token(sam.token) is file.with_code(sam.code) is None

    with closing(ClassFile(class_path)) as file:
        assert file.with_token(bea.token) == file.with_code(bea.code) == bea


def test_rows_that_had_moved_are_overwritten_after_a_crash(class_path, tmp_path):
    pupils, crashed = busy_class(class_path)[:15], tmp_path / "crashed.sqlite"

    def copy_at_the_first_step():
        if not crashed.exists() and not file.with_id(1):
            shutil.copy(class_path, crashed)
            crashed.with_name(f".~{crashed.name}.lock").touch()

    with closing(ClassFile(class_path)) as file:
        file.give_way = copy_at_the_first_step
        file.delete(pupils)
    assert any(words_of(pupil).encode() in crashed.read_bytes() for pupil in pupils)

    ClassFile(crashed).close()

    assert not any(words_of(pupil).encode() in crashed.read_bytes() for pupil in pupils)
