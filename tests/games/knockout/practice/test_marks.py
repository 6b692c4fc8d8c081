"""Simulated pupils tap their answers. The mark shown, the mark stored and the report must agree.

What is right is taken from `Pupil`, whose rules are written apart from the engine's.
"""

from random import Random

import pytest

from tests.games.knockout.practice.test_menu import answer, asked, menu, reloaded
from tests.teaching.believers import KNOCKOUTS, Pupil
from tests.teaching.pupils import answer_of, possible_answers, tap
from whist_core.games.knockout.practice.mixed_test import LENGTH
from whist_core.games.knockout.practice.saved_mixed_test import SavedMixedTest
from whist_core.teaching.questions.answers import NOBODY
from whist_core.teaching.topics import TOPICS


def everything(question, rng):
    options = [option for option in question.options() if option is not NOBODY]
    return frozenset(options if question.many else [rng.choice(options)])


def anything(question, rng):
    return rng.choice(possible_answers(question))


def marked_once(screen, chosen):
    """Give an answer, check its mark as shown and as stored, and return whether it is right."""
    question, before = asked(screen), len(screen.attempts)
    right = chosen in Pupil(question).answers()
    tap(screen, question, chosen)
    (stored,) = (each for each in screen.attempts[before:] if each["kind"] == "answer")
    assert screen.tone == ("right" if right else "wrong")
    assert (stored["right"], stored["first"]) == (right, True)
    return right


def sit_the_test(word, choose):
    """The report's screen, once it is held to the marks, also after a reload."""
    link, rng, marks = f"?code={word}&topic=test", Random(1), []
    screen = menu(query=link)
    for _ in range(LENGTH):
        marks.append(marked_once(screen, choose(asked(screen), rng)))
        screen.press("go")
    items = screen.activity.sheet.items
    weak = {TOPICS[item.topic].title for item, ok in zip(items, marks, strict=True) if not ok}
    assert screen.scene["prompt"] == f"You got {sum(marks)} out of {LENGTH}"
    assert {topic for topic, how in screen.parts("Sheet")[0]["rows"] if "Go back" in how} == weak
    again = reloaded(screen, link)
    assert all(again.scene[part] == screen.scene[part] for part in ("prompt", "status", "below"))
    return screen


def test_tapping_every_card_is_not_full_marks():
    def greedy(question, rng):
        return everything(question, rng) if question.many else answer_of(question, None, rng)

    assert "Every topic is mastered" not in sit_the_test("badger", greedy).sent


@pytest.mark.parametrize("choose", [everything, anything])
def test_a_guessers_report_counts_the_ticks_that_were_shown(choose):
    assert "Have another look" in sit_the_test("otter", choose).status


@pytest.mark.parametrize("held", KNOCKOUTS.values(), ids=KNOCKOUTS)
def test_the_report_names_a_pupils_mistake_and_no_other(held):
    screen = sit_the_test("badger", lambda question, rng: answer_of(question, held, rng))
    assert screen.parts("Text")[-1]["text"] == f"• {held.truth}"
    assert {attempt["mistake"] for attempt in screen.attempts} <= {held.id, None}


def as_format_1_stored_it(screen):
    """The record, with the test's attempts, and its sheet's wrong picks left out."""
    record, sheet = screen.record(), screen.activity.sheet
    bare = SavedMixedTest(sheet.seed)
    for item, stored in zip(sheet.items, sheet.answers, strict=True):
        bare.add(frozenset(item.question.right_options))
        bare.answers[-1] = [pick for pick in bare.answers[-1] if pick in stored]
    record["kept"] = {"practice:test BADGER": {"version": 1, "value": bare.as_json()}}
    answers = [each for each in screen.attempts if each["kind"] == "answer"]
    tries = [each | {"id": f"a-{n}", "at": n} for n, each in enumerate(answers)]
    return record | {"attempts": {"practice-test": tries}}


@pytest.mark.parametrize("held", [None, *KNOCKOUTS.values()], ids=["greedy", *KNOCKOUTS])
def test_a_sheet_stored_without_its_wrong_picks_is_reported_by_its_attempts(held):
    def choose(question, rng):
        is_greedy = question.many and not held
        return everything(question, rng) if is_greedy else answer_of(question, held, rng)

    sat = sit_the_test("badger", choose)
    opened = menu(as_format_1_stored_it(sat), "?code=badger&topic=test")
    assert opened.scene["prompt"] == sat.scene["prompt"]
    assert opened.parts("Sheet") == sat.parts("Sheet")
    assert not held or opened.parts("Text")[-1]["text"] == f"• {held.truth}"


def test_check_with_nothing_picked_does_not_use_up_the_one_try():
    screen = menu(query="?code=badger&topic=test")
    while not asked(screen).many:
        answer(screen)
        screen.press("go")
    before = screen.record(), len(screen.attempts)
    assert (screen.press("Check").record(), len(screen.attempts)) == before


@pytest.mark.parametrize("topic", TOPICS)
def test_the_score_in_practice_counts_the_first_tries_that_were_ticked_even_over_a_reload(topic):
    link, rng, ticks = f"?code=badger&topic={topic}", Random(1), 0
    screen = menu(query=link)
    for number in range(1, 9):
        question = asked(screen)
        chosen = anything(question, rng) if number % 2 else answer_of(question, None, rng)
        if marked_once(screen, chosen):
            ticks += 1
        else:
            answer(screen)
            assert (screen.attempts[-1]["right"], screen.attempts[-1]["first"]) == (True, False)
        screen = screen.press("go") if number % 3 else reloaded(screen, link)
        assert f"Question {number + 1} · Score {ticks}" in screen.sent
