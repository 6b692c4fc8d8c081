import json

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tests.browser.small_course import write_small_course
from tests.course.own_lessons import IMPORTS, exercise, write_lesson
from whist_core.course.lessons import lessons_in


def test_a_lessons_title_aim_and_exercises_come_from_its_notebook(tmp_path):
    first, *rest = lessons_in(write_small_course(tmp_path))
    assert (first.number, first.title, first.aim) == (
        1,
        "First steps",
        "You will press two buttons.",
    )
    assert first.exercise_ids == ("press-one", "press-two")
    assert [lesson.file for lesson in rest] == ["02-second.ipynb", "03-mistyped.ipynb"]


@pytest.mark.parametrize(
    ("source", "ids"),
    [
        ('hand = "4H"\npick_cards("low-heart", hand=hand)  # easy\n', ("low-heart",)),
        ('widgets.pick_cards(prompt="Pick.", id="low-heart")', ("low-heart",)),
        ('%matplotlib inline\n!echo hi\npick_cards("low-heart")', ("low-heart",)),
        (' pick_cards("low-heart")', ("low-heart",)),
        ('short_hand("Win a trick.")', ()),
        ('print("hello")', ()),
        ('pick_cards("low-heart"', ()),
        ("", ()),
    ],
)
def test_an_exercise_is_a_cell_that_ends_in_a_call_with_an_id(tmp_path, source, ids):
    nbformat.write(new_notebook(cells=[new_code_cell(source)]), tmp_path / "mine.ipynb")
    assert lessons_in(tmp_path)[0].exercise_ids == ids


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"[]",
        b"{}",
        b'{"nbformat": 4}',
        b'{"nbformat": 4.0, "nbformat_minor": 5, "metadata": {}, "cells": []}',
    ],
)
def test_a_file_that_is_no_notebook_is_listed_with_its_fault(tmp_path, content):
    (tmp_path / "mine.ipynb").write_bytes(content)
    assert "not a readable notebook" in lessons_in(tmp_path)[0].fault


def test_a_notebook_in_another_encoding_is_told_how_to_be_saved(tmp_path):
    (tmp_path / "mine.ipynb").write_text(nbformat.writes(new_notebook()), encoding="utf-16")
    assert "Save it again as UTF-8" in lessons_in(tmp_path)[0].fault


def test_a_copy_of_a_lesson_takes_no_exercise_from_the_original(tmp_path):
    for name in ("02-mine-Copy1", "02-mine", "02-mine copy"):
        cells = [new_code_cell('pick_cards("low-heart")')]
        nbformat.write(new_notebook(cells=cells), tmp_path / f"{name}.ipynb")
    owners = [lesson.file for lesson in lessons_in(tmp_path) if lesson.exercises]
    assert owners == ["02-mine.ipynb"]


def test_a_step_is_the_words_since_the_last_table_and_then_a_table(tmp_path):
    write_lesson(
        tmp_path / "mine.ipynb",
        *(new_markdown_cell("Words."), IMPORTS, 'worked_trick(title="Look")'),
        *(new_markdown_cell("Words."), "random.seed(1)", 'print("hello")', exercise("one")),
        'my_own_table("two", prompt="Which?")',
        *(new_markdown_cell("Words."), "who_wins(name, prompt)"),
        new_markdown_cell("Well done."),
    )
    [lesson] = lessons_in(tmp_path)
    numbers = [[cell.number for cell in step.cells] for step in lesson.steps]
    assert numbers == [[1, 2, 3], [4, 5, 6, 7], [8], [9, 10], [11]]
    asked = [(one.id, one.step, one.prompt) for one in lesson.exercises]
    assert asked == [("one", 2, "Who wins?"), ("two", 3, "Which?")]


def test_the_tag_new_step_starts_a_step_where_no_table_has_ended_one(tmp_path):
    tagged = {"metadata": {"tags": ["new-step"]}}
    write_lesson(
        tmp_path / "mine.ipynb",
        *(new_markdown_cell("# Mine", **tagged), IMPORTS),
        *(new_markdown_cell("Words.", **tagged), new_markdown_cell("## A heading")),
        *(new_code_cell("print(1)", **tagged), exercise("one"), new_markdown_cell("About it.")),
        new_markdown_cell("More words.", **tagged),
        new_markdown_cell("The end.", **tagged),
    )
    [lesson] = lessons_in(tmp_path)
    numbers = [[cell.number for cell in step.cells] for step in lesson.steps]
    assert numbers == [[1, 2], [3, 4], [5, 6, 7], [8], [9]]
    assert [step.is_recap for step in lesson.steps] == [False] * 4 + [True]


def test_a_lesson_that_ends_in_a_table_has_no_empty_step_after_it(tmp_path):
    write_lesson(tmp_path / "mine.ipynb", IMPORTS, exercise("one"))
    assert len(lessons_in(tmp_path)[0].steps) == 1


def test_an_id_is_its_first_cells_and_a_later_copy_is_a_step_that_records_nothing(tmp_path):
    write_lesson(tmp_path / "1.ipynb", exercise("one"), exercise("one"))
    write_lesson(tmp_path / "2.ipynb", exercise("one"), 'open("one")', exercise("two"))
    first, second = lessons_in(tmp_path)
    assert [cell.source for cell in first.cells] == [exercise("one"), exercise("")]
    assert [cell.source for cell in second.cells] == [exercise(""), 'open("one")', exercise("two")]
    assert [step.exercise and step.exercise.step for step in second.steps] == [None, None, 3]


def test_a_notebook_in_the_format_before_is_a_lesson_too(tmp_path):
    cells = [nbformat.v3.new_heading_cell("Old"), nbformat.v3.new_code_cell(exercise("one"))]
    old = nbformat.v3.new_notebook(worksheets=[nbformat.v3.new_worksheet(cells=cells)])
    nbformat.write(old, tmp_path / "old.ipynb")
    [lesson] = lessons_in(tmp_path)
    assert (lesson.title, lesson.exercise_ids) == ("Old", ("one",))


@pytest.mark.parametrize("slip", [{"source": {}}, {"attachments": {"a.png": {"image/png": 5}}}])
def test_a_cell_that_holds_no_text_is_a_fault(tmp_path, slip):
    notebook = new_notebook() | {"cells": [new_markdown_cell() | slip]}
    (tmp_path / "mine.ipynb").write_text(json.dumps(notebook), encoding="utf-8")
    assert "not a readable notebook" in lessons_in(tmp_path)[0].fault


def test_a_big_folder_is_read_once_and_then_only_the_file_that_changes(tmp_path, monkeypatch):
    def write(number, id):
        notebook = new_notebook(cells=[new_code_cell(f'pick_cards("{id}")')])
        nbformat.write(notebook, tmp_path / f"{number:03}.ipynb")

    for number in range(150):
        write(number, f"cards-{number}")
    before = lessons_in(tmp_path)
    read, reads = [], nbformat.reads
    monkeypatch.setattr(nbformat, "reads", lambda *a, **k: read.append(a) or reads(*a, **k))
    assert all(old is new for old, new in zip(before, lessons_in(tmp_path), strict=True))

    write(0, "cards-149")
    first, *_, last = lessons_in(tmp_path)
    assert (first.exercise_ids, last.exercise_ids, len(read)) == (("cards-149",), (), 1)

    (tmp_path / "000.ipynb").unlink()
    assert lessons_in(tmp_path)[-1].exercise_ids == ("cards-149",)


def test_a_table_that_was_not_drawn_is_no_exercise_in_the_next_reading(tmp_path):
    write_lesson(tmp_path / "mine.ipynb", exercise("one"), exercise("two"))
    lessons_in(tmp_path)[0].undrawn.add("one")
    assert lessons_in(tmp_path)[0].exercise_ids == ("two",)
