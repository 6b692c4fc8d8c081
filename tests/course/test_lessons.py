import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from tests.browser.small_course import write_small_course
from whist_core.course.lessons import lessons_in


def test_a_lessons_title_aim_and_exercises_come_from_its_notebook(tmp_path):
    first, *rest = lessons_in(write_small_course(tmp_path))
    assert (first.number, first.title, first.aim) == (
        1,
        "First steps",
        "You will press two buttons.",
    )
    assert first.exercises == ("press-one", "press-two")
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
    assert lessons_in(tmp_path)[0].exercises == ids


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
