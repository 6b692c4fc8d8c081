"""Adding homework, and taking it out again file by file."""

import json
from contextlib import closing

import pytest

from tests.classroom.pupils import Caller, miss, right
from tests.classroom.world import World, in_a_loop
from whist_core.classroom.posts import code_in
from whist_core.classroom.storage.class_file import ClassFile
from whist_core.classroom.storage.homework import add_code, code_of, files_added, undo_homework


@pytest.fixture
def sam(served):
    """Pupil 1. Ali is pupil 2."""
    sam, _ = Caller(served).join("Sam"), Caller(served).join("Ali")
    return sam


def add(served, pupil, file, *attempts):
    post = {"file": file, "attempts": attempts}
    return json.loads(served.teacher.board(f"pupils/{pupil}/homework", "PUT", post))


def undo(served, pupil, file):
    served.teacher.board(f"pupils/{pupil}/homework/{file}", "DELETE")


def listed(served):
    files = files_added(served.classroom.file)
    return sorted((pupil.nickname, one.id, one.answers, one.only_here) for pupil, one in files)


def answers(served):
    return sorted((row["Nickname"], row["Exercise"]) for row in served.teacher.export("answers"))


def test_each_answer_counts_once_and_a_damaged_one_is_left_out(served, sam):
    first, second = right("one"), right("two")
    assert add(served, 1, "monday", first, {"id": 3}) == {"new": 1, "sound": 1}
    assert add(served, 1, "friday", first, second) == {"new": 1, "sound": 2}
    assert answers(served) == [("Sam", "one"), ("Sam", "two")]


def test_undoing_a_file_leaves_every_report_as_it_was(served, sam):
    def reports():
        return [served.teacher.export(kind) for kind in ("pupils", "answers", "reports")]

    in_class = right()
    sam.work(in_class)
    before = reports()
    add(served, 1, "file", in_class, miss("beat-the-jack"))
    add(served, 1, "file", miss("practice-trumps"))
    assert reports() != before and listed(served) == [("Sam", "file", 2, 2)]
    for _ in range(2):
        undo(served, 1, "file")
    assert reports() == before and listed(served) == []


def test_a_device_cannot_post_an_undone_answer_back_but_the_teacher_can_add_it_again(served, sam):
    one = right("one")
    add(served, 1, "file", one)
    undo(served, 1, "file")
    assert sam.work(one, right("two")) == 200
    assert answers(served) == [("Sam", "two")]
    add(served, 1, "file", one)
    _, reply = sam.ask("class/work", {"token": sam.card["token"], "fetch": True})
    assert "undone" not in json.loads(reply)["record"]
    assert answers(served) == [("Sam", "one"), ("Sam", "two")]


def test_an_answer_stays_while_another_of_the_pupils_files_has_it(served, sam):
    first, second = right("one"), right("two")
    add(served, 1, "monday", first)
    add(served, 1, "friday", first, second)
    add(served, 2, "friday", first)
    assert listed(served)[1:] == [("Sam", "friday", 2, 1), ("Sam", "monday", 1, 0)]
    undo(served, 1, "monday")
    assert answers(served) == [("Ali", "one"), ("Sam", "one"), ("Sam", "two")]
    undo(served, 1, "friday")
    assert answers(served) == [("Ali", "one")]


def test_a_file_can_be_undone_after_a_restart(served, sam):
    add(served, 1, "file", right())
    served.classroom.close()
    with closing(ClassFile(served.classroom.file.path)) as file:
        [(_, added)] = files_added(file)
        undo_homework(file, 1, added.id)
        assert file.attempts_of(1) == []


def test_the_page_can_ask_whose_records_have_an_answer(served, sam):
    held = right()
    sam.work(held)
    reply = served.teacher.board("homework/holders", "POST", {"ids": [held["id"], "new", None]})
    assert json.loads(reply) == {"holders": {held["id"]: [1]}}


def lesson_code(source, title="11. Write a player"):
    cells = [{"source": "import random", "changed": False}, {"source": source, "changed": True}]
    return {"title": title, "cells": cells}


def test_code_is_listed_with_its_file_and_damaged_code_is_refused(served, sam):
    route = f"board/pupils/1/homework/file?key={served.teacher.key}"
    served.teacher.ask(route, lesson_code("def mine(view): ..."), "PUT")
    assert listed(served) == [("Sam", "file", 0, 0)]
    for damaged in ({"title": "One"}, {"title": "One", "cells": [{"source": 3}]}):
        assert served.teacher.ask(route, damaged, "PUT")[0] == 400
    [(_, file)] = files_added(served.classroom.file)
    assert file.code_from == ["11. Write a player"]


@pytest.mark.parametrize("ending", ["hide", "undo", "delete"])
@in_a_loop
async def test_open_code_goes_when_names_are_hidden_or_its_file_or_pupil_goes(tmp_path, ending):
    world = World(tmp_path / "class.sqlite")
    file = world.classroom.file
    pupil = file.add_pupil("Sam")
    add_code(file, pupil.id, "file", code_in(lesson_code("# By Sam Brown")))
    page = await (await world.teacher("homework")).press("Read Sam's code")
    assert "# By Sam Brown" in json.dumps(page.scene)

    if ending == "hide":
        page.about["hides_names"] = True
    elif ending == "undo":
        undo_homework(file, pupil.id, "file")
    else:
        file.delete([pupil])
    await world.wait(2)
    await page.send({"query": "", "progress": {"format": 1}, "number": 2})
    assert "Sam" not in json.dumps(page.scene)
    assert bool(code_of(file, pupil.id, "file")) == (ending == "hide")
    assert (b"Sam Brown" in file.path.read_bytes()) == (ending == "hide")
    world.stop()
