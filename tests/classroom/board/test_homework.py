"""Adding homework, and taking it out again file by file."""

import json
from contextlib import closing

import pytest

from tests.classroom.pupils import Caller, miss, right
from whist_core.classroom.storage.class_file import ClassFile
from whist_core.classroom.storage.homework import files_added, undo_homework


@pytest.fixture
def sam(school):
    """Pupil 1. Ali is pupil 2."""
    sam, _ = Caller(school).join("Sam"), Caller(school).join("Ali")
    return sam


def add(school, pupil, file, *attempts):
    post = {"file": file, "attempts": attempts}
    return json.loads(school.teacher.board(f"pupils/{pupil}/homework", "PUT", post))


def undo(school, pupil, file):
    school.teacher.board(f"pupils/{pupil}/homework/{file}", "DELETE")


def listed(school):
    files = json.loads(school.teacher.board("homework/added"))["files"]
    return sorted((one["nickname"], one["id"], one["answers"], one["only_here"]) for one in files)


def answers(school):
    return sorted((row["Nickname"], row["Exercise"]) for row in school.teacher.export("answers"))


def test_each_answer_counts_once_and_a_damaged_one_is_left_out(school, sam):
    first, second = right("one"), right("two")
    assert add(school, 1, "monday", first, {"id": 3}) == {"new": 1, "sound": 1}
    assert add(school, 1, "friday", first, second) == {"new": 1, "sound": 2}
    assert answers(school) == [("Sam", "one"), ("Sam", "two")]


def test_undoing_a_file_leaves_every_report_as_it_was(school, sam):
    def reports():
        return [school.teacher.export(kind) for kind in ("pupils", "answers", "reports")]

    in_class = right()
    sam.work(in_class)
    before = reports()
    add(school, 1, "file", in_class, miss("beat-the-jack"))
    add(school, 1, "file", miss("practice-trumps"))
    assert reports() != before and listed(school) == [("Sam", "file", 2, 2)]
    for _ in range(2):
        undo(school, 1, "file")
    assert reports() == before and listed(school) == []


def test_a_device_cannot_post_an_undone_answer_back_but_the_teacher_can_add_it_again(school, sam):
    one = right("one")
    add(school, 1, "file", one)
    undo(school, 1, "file")
    assert sam.work(one, right("two")) == 200
    assert answers(school) == [("Sam", "two")]
    add(school, 1, "file", one)
    _, reply = sam.ask("class/work", {"token": sam.card["token"], "fetch": True})
    assert "undone" not in json.loads(reply)["record"]
    assert answers(school) == [("Sam", "one"), ("Sam", "two")]


def test_an_answer_stays_while_another_of_the_pupils_files_has_it(school, sam):
    first, second = right("one"), right("two")
    add(school, 1, "monday", first)
    add(school, 1, "friday", first, second)
    add(school, 2, "friday", first)
    assert listed(school)[1:] == [("Sam", "friday", 2, 1), ("Sam", "monday", 1, 0)]
    undo(school, 1, "monday")
    assert answers(school) == [("Ali", "one"), ("Sam", "one"), ("Sam", "two")]
    undo(school, 1, "friday")
    assert answers(school) == [("Ali", "one")]


def test_a_file_can_be_undone_after_a_restart(school, sam):
    add(school, 1, "file", right())
    school.room.close()
    with closing(ClassFile(school.room.file.path)) as file:
        [added] = files_added(file, 1)
        undo_homework(file, 1, added.id)
        assert file.attempts_of(1) == []


def test_the_page_can_ask_whose_records_have_an_answer(school, sam):
    held = right()
    sam.work(held)
    reply = school.teacher.board("homework/holders", "POST", {"ids": [held["id"], "new", None]})
    assert json.loads(reply) == {"holders": {held["id"]: [1]}}
