"""The lessons say little enough for a slow reader, and for one step to fit a phone."""

import re

import pytest

from tests.lessons.course import COURSE, activities
from tests.lessons.test_exercises import lines_of_play
from tests.teaching.pupils import possible_answers
from whist_core.activities.deals.stepper import Stepper
from whist_core.activities.exercises.one_question import OneQuestion
from whist_core.activities.exercises.short_hands import FreeHand, PlayOut
from whist_core.course.lessons import LESSONS
from whist_core.games.two_sided.try_maxim import TryMaxim


def each(lessons):
    return pytest.mark.parametrize("lesson", lessons, ids=lambda lesson: lesson.file)


def prose(cells):
    """What is read of these cells, less their headings."""
    text = " ".join(re.sub(r"(?m)^#.*|^- |\*", "", c.source) for c in cells if not c.is_code)
    return " ".join(text.split())


def told(table):
    status = table.scene().status
    return f"{status.text} {status.note}".strip()


def played(table, choose):
    """Everything said in one round, where `choose` gives the pupil's moves."""
    while not table.over:
        yield told(table)
        table.choose(choose()) if table.my_turn else table.tick()
    yield told(table)


def feedback(table):
    if isinstance(table, OneQuestion):
        for answer in possible_answers(table.question):
            table.picked = answer
            table.check()
            yield told(table)
        table.start_again()
        table.show_me()
        yield told(table)
    elif isinstance(table, Stepper):
        for index in table.stops():
            table.go(index)
            yield told(table)
    elif isinstance(table, PlayOut):
        for line in lines_of_play(table.puzzle, table.puzzle.start):
            table.start_again(guided=True)
            yield from played(table, iter(line).__next__)
    elif isinstance(table, TryMaxim):
        for card in table.at.hand:
            table.choose(card)
            yield told(table)
    elif isinstance(table, FreeHand):
        for _ in range(20):
            yield from played(table, lambda: table.round.legal_moves()[0])
            table.deal_again()


@each(COURSE[:5] + COURSE[11:13])
def test_no_feedback_has_more_than_140_characters(lesson):
    said = {text for table in activities(lesson) for text in feedback(table)}
    assert any(text.startswith("Yes. ") for text in said)
    assert [text for text in said if len(text) > 140] == []


@each(COURSE[:5] + COURSE[6:9] + COURSE[11:13])
def test_at_most_25_words_come_before_the_first_tap(lesson):
    cells, table = lesson.steps[0].cells, activities(lesson)[0]
    above = cells[: [cell.is_table for cell in cells].index(True)]
    read = [f"Lesson {lesson.number}", *(cell.source for cell in above if not cell.is_code)]
    words = " ".join([*read, table.scene().prompt, told(table)]).replace("#", "").split()
    assert len(words) <= 25, words


@each(COURSE[:5] + COURSE[11:13])
def test_a_step_has_few_words_and_fewer_beside_a_background(lesson):
    for step, table in zip(lesson.steps[:-1], activities(lesson), strict=True):
        if not table.scene().felt:
            continue
        background = table.question.background if isinstance(table, OneQuestion) else ""
        assert len(prose(step.cells)) <= 130, prose(step.cells)
        assert len(prose(step.cells) + background) <= 145, prose(step.cells)
        assert len(table.scene().prompt) <= 45, table.scene().prompt


@each(COURSE[:5] + COURSE[11:13])
def test_a_recap_has_at_most_four_short_points(lesson):
    (recap,) = lesson.steps[-1].cells
    assert recap.source.count("\n- ") <= 4
    assert len(prose([recap])) <= 220


@each(COURSE[:5] + COURSE[6:13])
def test_only_jupyterlab_ends_with_a_link_to_the_next_lesson_since_the_page_has_a_button(lesson):
    link = f"]({COURSE[COURSE.index(lesson) + 1].file})"
    assert link not in prose(lesson.cells)
    assert link in (LESSONS / lesson.file).read_text(encoding="utf-8")
