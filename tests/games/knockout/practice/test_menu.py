from random import Random

import pytest

from tests.table.screen import Screen
from tests.teaching.believers import KNOCKOUTS
from tests.teaching.pupils import answer_of, possible_answers, tap
from whist_core.games.knockout.practice.mixed_test import LENGTH
from whist_core.teaching.mistakes import MISTAKES
from whist_core.teaching.practice.forms import LEVELS
from whist_core.teaching.topics import TOPICS
from whist_core.widgets import practice

MADE_IN_A_LESSON = {
    "format": 1,
    "attempts": {
        "trumping-is-a-choice": [
            {
                "id": "a",
                "at": 1,
                "right": False,
                "first": True,
                "mistake": "must-trump",
                "tests": [],
                "kind": "answer",
            }
        ]
    },
}


def menu(progress=None, query=""):
    return Screen(practice("practice"), progress, query)


def asked(screen):
    return screen.activity._inner[0].question


def answer(screen, held=None):
    """Answer as a pupil who holds this mistake, or none, and return what the table says."""
    question = asked(screen)
    return tap(screen, question, answer_of(question, held, Random(1))).status


def work_through(screen, count, held=None):
    """The questions met, and the feedback on each first try."""
    met = []
    for _ in range(count):
        met.append((asked(screen), answer(screen, held)))
        if not screen.offers("Next question") and screen.tone == "wrong":
            answer(screen)
        screen.press("go")
    return met


@pytest.mark.parametrize("held", KNOCKOUTS.values(), ids=KNOCKOUTS)
def test_practice_in_a_topic_names_a_pupils_mistake_within_twelve_questions(held):
    for level in LEVELS:
        screen = menu(query=f"?topic={held.topic}&level={level}&code={level}")
        met = (work_through(screen, 1, held) for _ in range(12))
        assert any(held.belief in str(screen.replies) for _ in met)
        assert {attempt["mistake"] for attempt in screen.attempts} == {held.id, None}


@pytest.mark.parametrize("topic", TOPICS)
def test_a_pupil_who_holds_no_mistake_is_told_of_none(topic):
    screen = menu().press("Level", "hard").press(TOPICS[topic].title)
    assert all(said.startswith("Yes.") for _, said in work_through(screen, 12))
    assert "Question 13 · Score 12" in screen.sent
    assert {effect["exercise"] for effect in screen.effects("attempt")} == {f"practice-{topic}"}
    assert not screen.press("← All practice").offers("My mistakes")


def test_a_mistake_made_in_a_lesson_comes_back_until_it_stops():
    screen = menu(MADE_IN_A_LESSON)
    assert "One mistake to put right" in screen.sent
    screen.press("My mistakes")
    assert all("must-trump" in question.exposes() for question, _ in work_through(screen, 2))
    assert screen.offers("Trumps")
    assert not screen.offers("My mistakes")


def test_practice_in_a_topic_starts_with_the_pupils_own_mistake():
    assert "must-trump" in asked(menu(MADE_IN_A_LESSON).press("Trumps")).exposes()


def test_a_code_gives_the_same_questions_whoever_asks_and_however_it_is_written():
    typed = menu(MADE_IN_A_LESSON).press("Quiz word", "  Otter  7 ").press("Trumps")
    linked = menu(query="?code=oTTer7&topic=Trumps")
    other = menu(query="?code=otter8&topic=trumps")
    erring = [question for question, _ in work_through(typed, 6, MISTAKES["must-trump"])]
    assert erring == [question for question, _ in work_through(linked, 6)]
    assert erring != [question for question, _ in work_through(other, 6)]


@pytest.mark.parametrize("tile", ["Trumps", "Mixed test"])
def test_a_question_names_the_quiz_word_as_it_was_last_typed(tile):
    screen = menu().press("Quiz word", "OTTER7").press(tile).press("← All practice")
    screen.press("Quiz word", " Otter  7").press(tile)
    assert "Quiz word: Otter 7 · Question 1" in screen.sent


@pytest.mark.parametrize("topic", [*TOPICS, "test"])
def test_a_question_has_nothing_below_it_so_that_it_fits_a_phone(topic):
    screen = menu(query=f"?code=7&topic={topic}")
    answer(screen)
    assert screen.scene["felt"]
    assert not screen.scene["below"]


def test_a_mix_up_is_named_with_the_feedback():
    screen = menu(MADE_IN_A_LESSON).press("My mistakes")
    answer(screen, MISTAKES["must-trump"])
    assert MISTAKES["must-trump"].belief in screen.scene["status"]["note"]
    assert not screen.scene["below"]


def test_without_a_code_the_questions_are_fresh_each_time():
    assert len({asked(menu().press("Following suit")) for _ in range(4)}) > 1


def test_a_link_with_unknown_choices_opens_the_menu():
    assert menu(query="?topic=bridge&level=99").offers("Mixed test")


def test_the_mixed_test_ends_with_what_is_mastered_and_the_lesson_to_revisit():
    screen = menu(query="?code=7&topic=test")
    work_through(screen, LENGTH - 1, MISTAKES["must-trump"])
    assert "practice" not in {effect["exercise"] for effect in screen.effects("attempt")}
    work_through(screen, 1)
    assert screen.scene["prompt"] == f"You got {LENGTH - 1} out of {LENGTH}"
    rows = dict(screen.parts("Sheet")[0]["rows"])
    assert rows.pop("Trumps") == "Go back to lesson 3"
    assert set(rows.values()) == {"★ Mastered"}
    assert screen.effects("attempt")[-1]["exercise"] == "practice"
    assert "must-trump" in asked(screen.press("← All practice").press("My mistakes")).exposes()


def test_a_test_left_half_way_carries_on():
    screen = menu(query="?code=7&topic=test")
    work_through(screen, 3)
    assert screen.press("← All practice").parts("Button")[0]["label"] == "Mixed test"
    assert f"Question 4 of {LENGTH}" in screen.press("Mixed test").sent


@pytest.mark.parametrize(("right", "stars"), [(0, 1), (8, 1), (9, 2), (13, 2), (14, 3), (17, 3)])
def test_the_tests_stars_are_for_half_right_and_for_four_in_five(right, stars):
    screen = menu(query="?code=7&topic=test")
    work_through(screen, right)
    for _ in range(LENGTH - right):
        question = asked(screen)
        wrong = next(one for one in possible_answers(question) if not question.mark(one).right)
        tap(screen, question, wrong).press("go")
    assert screen.attempts[-1]["stars"] == stars
    assert screen.parts("Text")[0]["text"].count("★") == stars


def test_the_quiz_word_is_folded_away_unless_there_is_one_but_never_moves_as_it_is_typed():
    screen = menu().press("Quiz word", "otter")
    assert [fold["title"] for fold in screen.parts("Fold")] == ["For school"]
    assert not screen.press("Trumps").press("← All practice").parts("Fold")
    assert not screen.press("Quiz word", "").parts("Fold")
    assert not menu(query="?code=otter").parts("Fold")


def reloaded(screen, query=""):
    return menu(screen.record(), query)


@pytest.mark.parametrize("code", ["Otter 7", ""])
def test_a_reload_keeps_a_half_done_test_with_its_code_and_level(code):
    screen = menu().press("Level", "hard").press("Quiz word", code).press("Mixed test")
    work_through(screen, 3)
    again = reloaded(screen)
    assert [again.parts(kind)[0]["value"] for kind in ("Choice", "Field")] == ["hard", code]
    assert "Carry on from question 4" in again.sent
    assert asked(again.press("Mixed test")) == asked(screen)


@pytest.mark.parametrize("topic", ["test", "trumps"])
def test_a_reloaded_link_gives_no_second_go_at_a_question_whose_answer_was_seen(topic):
    link = f"?code=otter7&topic={topic}"
    screen = menu(query=link)
    work_through(screen, 1)
    answer(screen)
    assert asked(reloaded(screen, link)) == asked(screen.press("Next question"))
    assert "Question 3" in reloaded(screen, link).sent


def test_a_result_counts_at_the_last_answer_and_can_be_opened_again():
    link = "?code=7&topic=test"
    screen = menu(query=link)
    work_through(screen, LENGTH - 1, MISTAKES["must-trump"])
    answer(screen)
    assert screen.effects("attempt")[-1]["exercise"] == "practice"
    report = screen.press("See how I did").scene
    for again in (reloaded(screen, link), reloaded(screen).press("Mixed test")):
        assert (again.scene["prompt"], again.scene["below"]) == (report["prompt"], report["below"])
        assert not again.effects("attempt")
    assert "Question 1 of" in again.press("Take a new test").sent
    assert "Quiz word" not in again.sent
    assert reloaded(again, link).scene["prompt"] == report["prompt"]


def test_only_looking_at_a_link_leaves_no_work_on_the_device():
    assert not menu(query="?code=7&level=hard&topic=test").effects("keep")


def test_opening_one_link_does_not_write_over_the_choices_of_another():
    links = [f"?code=otter&level={level}&topic=trumps" for level in ("easy", "hard")]
    screen = menu()
    for link in links:
        screen = reloaded(screen, link)
        answer(screen)
    assert not reloaded(screen, links[0]).effects("keep")


@pytest.mark.parametrize("value", [7, {"seed": 1, "answers": [3]}, {"level": [], "code": 1}])
def test_damaged_work_on_the_shelf_is_passed_over(value):
    names = ["practice:choices", "practice:test 7"]
    record = {"format": 1, "kept": {name: {"version": 1, "value": value} for name in names}}
    assert "Question 1 of" in menu(record, "?code=7&topic=test").sent
