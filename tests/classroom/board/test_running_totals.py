"""Totals that are kept up as work comes and goes equal those counted afresh."""

import random
import re
from dataclasses import fields
from unittest import mock

import pytest

from tests.classroom.class_tab import ClassTab, words_in
from tests.classroom.pupils import Tablet, miss, right
from tests.classroom.world import World, in_a_loop
from whist_core.classroom.board.markbook import Markbook
from whist_core.classroom.board.results import Results
from whist_core.classroom.board.tallies import Tallies, Tally
from whist_core.classroom.storage.class_file import adding_attempts
from whist_core.classroom.storage.homework import add_homework, undo_homework
from whist_core.classroom.work.tasks import Task
from whist_core.classroom.work.week import Week
from whist_core.course.lessons import LESSONS, lessons_in
from whist_core.teaching.mistakes import MISTAKES
from whist_core.teaching.progress import Attempt

EXERCISES = (
    *("ace-beats-king", "find-the-trumps", "win-both-tricks-move", "whole-game", "last-years"),
    *("practice-tricks", "practice-trumps", "practice-test", "asked-trumps"),
    *("puzzles-german-face-up-5-0000000a", "puzzles-german-face-up-9-0000000b", "asked-puzzles"),
)
NOW = 10**9


def some_attempts(luck):
    def attempt():
        exercise, at, id = luck.choice(EXERCISES), luck.randrange(NOW), luck.randbytes(8).hex()
        if luck.random() < 0.1:
            return Attempt.finish(exercise, at, id)
        tests, is_right = tuple(luck.sample(list(MISTAKES)[:5], 2)), luck.random() < 0.6
        mistake = None if is_right else luck.choice([None, *tests])
        return Attempt(exercise, at, is_right, luck.random() < 0.7, mistake, tests, id)

    return [attempt() for _ in range(luck.randint(1, 6))]


def change_something(file, luck):
    if not file.pupils() or luck.random() < 0.1:
        file.add_pupil(f"Pupil {luck.random()}")
    pupil, attempts, name = luck.choice(file.pupils()), some_attempts(luck), luck.choice("ab")
    match luck.choices(
        ["answer", "late", "homework", "undo", "delete", "rename"], [10, 2, 3, 3, 1, 1]
    )[0]:
        case "answer":
            file.change(adding_attempts(pupil.id, attempts))
        case "late":
            file.change(adding_attempts(pupil.id, attempts, sent=NOW))
        case "homework":
            add_homework(file, pupil.id, name, attempts, attempts)
        case "undo":
            undo_homework(file, pupil.id, name)
        case "delete":
            file.delete([pupil])
        case "rename":
            file.rename(pupil, f"Child {luck.random()}")


def all_that_is_in(account):
    def asked(question):
        return question.exercise, question.tests, question.topic

    def counts(tally):
        held = {one.name: getattr(tally, one.name) for one in fields(tally)}
        own = {"syllabus": None, "revision": None, "answered": set(map(asked, tally.answered))}
        return held | own | {"findings": tally.findings.so_far()}

    answered = {asked(question): count for question, count in account.totals.answered.items()}
    totals = {name: dict(counter) for name, counter in vars(account.totals).items()}
    tallies = {pupil: counts(tally) for pupil, tally in account.tallies.items()}
    return tallies, totals | {"answered": answered}


@pytest.mark.parametrize("seed", range(6))
def test_running_totals_equal_a_new_count_whatever_comes_and_goes(classroom, seed):
    luck, file, course = random.Random(seed), classroom.file, lessons_in(LESSONS)
    running, lessons = Tallies(file), course
    for _ in range(40):
        for _ in range(luck.randint(1, 3)):
            change_something(file, luck)
        if luck.random() < 0.05:
            lessons = luck.sample(course, 6)
        account = running.now(lessons)
        assert all_that_is_in(account) == all_that_is_in(Tallies(file).now(lessons))
        results = Results(account, {})
        assert results.score.tries == sum(row.score.tries for row in results.rows)
        stored = [one for pupil in file.pupils() for one in file.attempts_of(pupil.id)]
        times = sum(common.times for common in results.mistakes)
        assert times == sum(bool(one.mistake) for one in stored)


@pytest.mark.parametrize("seed", range(2))
@in_a_loop
async def test_who_has_done_a_pin_equals_a_new_count(class_path, seed):
    luck, world, seen = random.Random(seed), World(class_path), set()
    classroom, week = world.classroom, world.live_class.teacher_tools.week
    tasks = [
        Task("once", "", "", "", frozenset(["ace-beats-king"])),
        Task("twice", "", "", "", frozenset(["practice-tricks"]), times=2),
    ]

    def on_offer(_):
        return {task.key: task for task in tasks}

    with mock.patch.object(Week, "on_offer", on_offer):
        for _ in range(80):
            change_something(classroom.file, luck)
            if luck.random() < 0.15:
                await luck.choice([week.pin, week.pin, week.unpin])(luck.choice(tasks).key)
            await week.refresh()
            assert week.done == Week(classroom, Markbook(classroom, LESSONS), week.puzzles).done
            seen |= set(week.done.values())
    world.stop()
    assert len(seen) > 2


def test_one_pupils_change_has_nobody_else_counted_again(classroom, monkeypatch):
    file, counted, add = classroom.file, [], Tally.add
    sam, bea, tallies = Tablet(classroom).join("Sam"), Tablet(classroom).join("Bea"), Tallies(file)
    Tablet(classroom).join("Cy").work(right())
    sam.work(right(), right())
    bea.work(miss(id="taken-out"), miss())
    tallies.now([])
    monkeypatch.setattr(Tally, "add", lambda *both: counted.append(add(*both)))
    sam.work(right())
    file.change(("DELETE FROM attempts WHERE id = ?", [["taken-out"]]))
    file.delete([file.with_id(3)])
    tallies.now([])
    assert len(counted) == 2


def test_a_count_that_fails_half_way_loses_no_answer(classroom, monkeypatch):
    sam, tallies = Tablet(classroom).join("Sam"), Tallies(classroom.file)
    bea = Tablet(classroom).join("Bea")
    tallies.now([])
    sam.work(miss())
    bea.work(miss())
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(Tally, "add", lambda *_: 1 / 0)
        tallies.now([])
    assert tallies.now([]).totals.tries.total() == 2


@in_a_loop
async def test_a_big_class_has_its_table_in_pages_and_the_last_one_can_go(tmp_path):
    world = World(tmp_path / "class.sqlite")
    file = world.classroom.file
    file.add_listed([f"Child {number:02}" for number in range(1, 42)])
    board = await world.open("board", key=world.classroom.key)

    def names():
        return [row[0]["label"] for row in board.parts("Sheet")[0]["rows"][:-1]]

    assert len(names()) == 40
    await board.press("page", "1")
    assert names() == ["Child 41"]
    file.delete(file.pupils()[-1:])
    await world.wait(0, tidy=True)
    assert len(names()) == 40 and not board.parts("Choice")
    world.stop()


def test_a_very_big_class_has_every_name_in_its_place_though_few_are_buttons(served):
    served.classroom.file.add_listed(names := [f"Child {number:02}" for number in range(81)])
    where = ClassTab(served.teacher).group("where")
    assert re.findall(r"Child \d+", words_in(where)) == names
    assert "73 more" in words_in(where)
