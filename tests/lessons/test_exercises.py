"""Every exercise in the notebooks is solved, and failed in every way, at its table."""

import re
from itertools import groupby
from pathlib import Path

import pytest

from tests.lessons.answer_key import ANSWERS, KEY
from tests.lessons.course import COURSE, activities
from tests.table.screen import Screen
from tests.teaching.pupils import possible_answers, to_press, written
from whist_core import Card, Suit
from whist_core.activities.deals.stepper import Stepper
from whist_core.activities.exercises.one_question import Marked, OneQuestion
from whist_core.activities.exercises.short_hands import FreeHand, PlayOut
from whist_core.games.knockout.hidden_hands import HiddenHands
from whist_core.games.two_sided.maxims import finding
from whist_core.games.two_sided.try_maxim import TryMaxim
from whist_core.teaching.mistakes import MISTAKES
from whist_core.teaching.topics import ALL_TOPICS

TABLES = {lesson.file: activities(lesson) for lesson in COURSE}
RULES_LESSONS = COURSE[:5]
OTHER_GAMES = COURSE[11:13]


def every(kind):
    found = [table for tables in TABLES.values() for table in tables if type(table) is kind]
    return pytest.mark.parametrize("activity", found, ids=[each.id or "free" for each in found])


def give(screen, answer):
    screen.activity.start_again()
    screen.send({"query": "", "progress": None})
    for option in answer:
        screen.press(to_press(option, screen.activity.question))
    return screen.press("Check") if screen.activity.question.many else screen


def keyed(activity):
    return [answer.split() for answer in ANSWERS[activity.id]]


def test_the_answer_key_has_an_entry_for_every_marked_exercise_and_no_other():
    marked = {
        Path(file).stem: {table.id for table in tables if isinstance(table, Marked)}
        for file, tables in TABLES.items()
    }
    assert {name: set(ids) for name, ids in KEY.items()} == {n: m for n, m in marked.items() if m}


@every(OneQuestion)
def test_the_answers_in_the_key_are_accepted_and_every_other_is_explained(activity):
    screen, question, accepted = Screen(activity), activity.question, []
    particulars = [*question.at.names, "you", *(suit.singular for suit in Suit), *"♠♥♦♣", "one"]
    for answer in possible_answers(question):
        give(screen, answer)
        assert screen.tone == ("right" if screen.attempts[-1]["right"] else "wrong")
        if screen.tone == "right":
            accepted.append(sorted(map(written, answer)))
        else:
            assert any(word in screen.status for word in particulars), screen.status
            assert screen.offers(to_press(question.options()[0], question)), "no second try"
    assert sorted(accepted) == sorted(map(sorted, keyed(activity)))
    assert len(accepted) < len(possible_answers(question)), "there is no way to get it wrong"


@every(HiddenHands)
def test_against_hidden_hands_only_the_moves_in_the_key_are_accepted(activity):
    screen, accepted = Screen(activity), []
    for move in activity.puzzle.at.round.legal_moves():
        if screen.press(to_press(move)).tone == "right":
            accepted.append([str(move)])
        assert screen.tone == ("right" if screen.attempts[-1]["right"] else "wrong")
        screen.press("again")
    assert sorted(accepted) == sorted(keyed(activity))


def lines_of_play(puzzle, round_):
    """Every way that the pupil can play a puzzle."""
    while round_.to_act not in (None, 0):
        round_ = round_.play(puzzle.defend(round_))
    if round_.to_act is None:
        yield []
    for move in round_.legal_moves():
        yield from ([move, *rest] for rest in lines_of_play(puzzle, round_.play(move)))


@every(PlayOut)
def test_a_round_to_play_out_is_won_as_the_key_says_and_a_loss_names_the_move(activity):
    screen, tones = Screen(activity), set()
    shown = {part["id"] for part in screen.parts() if part.keys() == {"id", "name", "label"}}
    assert shown >= {str(card) for hand in activity.puzzle.start.hands for card in hand}
    for line in lines_of_play(activity.puzzle, activity.puzzle.start):
        if screen.offers("again"):
            screen.press("again")
        before = len(screen.attempts)
        for move in line:
            screen.wait().press(to_press(move))
        tones.add(screen.wait().tone)
        assert [each["right"] for each in screen.attempts[before:]] == [screen.tone == "right"]
        assert screen.tone == ("right" if list(map(str, line)) in keyed(activity) else "wrong")
        if screen.tone == "wrong":
            did = (f"played the {m.label}" if isinstance(m, Card) else "knocked" for m in line)
            assert any(f"you {each}" in screen.status for each in did), screen.status
    assert tones == {"right", "wrong"}


@every(PlayOut)
def test_a_lost_try_that_is_given_up_is_a_miss_so_the_next_is_not_a_first_try(activity):
    activity.restart()
    screen, right = Screen(activity), keyed(activity)
    lines = [[*map(str, line)] for line in lines_of_play(activity.puzzle, activity.puzzle.start)]
    lost = next(line for line in lines if line not in right)
    for count, move in enumerate(lost, start=1):
        screen.wait().press(move.replace("knock", "Knock"))
        if not any(line[:count] == lost[:count] for line in right):
            break
    assert screen.press("again").tone == "wrong"
    for move in right[0]:
        screen.wait().press(move.replace("knock", "Knock"))
    marks = [(attempt["first"], attempt["right"]) for attempt in screen.attempts]
    assert marks == [(True, False), (False, True)]


@every(FreeHand)
def test_a_short_hand_can_be_played_and_dealt_again_and_again(activity):
    screen, deals = Screen(activity), set()
    for _ in range(6):
        deals.add(activity.round.deal)
        while not screen.wait().activity.over:
            screen.press(to_press(activity.round.legal_moves()[0]))
        assert screen.status.startswith(("You won", "Your side won"))
        screen.press("Deal again")
    assert len(deals) == 6


@every(Stepper)
def test_a_worked_trick_steps_forward_and_back_through_its_notes(activity):
    screen, seen = Screen(activity), []
    while screen.offers("Next"):
        seen.append((screen.scene["felt"], screen.scene["status"]))
        screen.press("Next")
    told = [status["note"] for _, status in seen] + [screen.scene["status"]["note"]]
    assert {note.say for note in activity.deal.chapters[0].notes} <= set(told)
    for felt, status in reversed(seen):
        screen.press("Back")
        assert (screen.scene["felt"], screen.scene["status"]) == (felt, status)


@pytest.mark.parametrize("lesson", COURSE, ids=lambda lesson: lesson.file)
def test_the_course_page_counts_exactly_the_exercises_that_record_progress(lesson):
    assert list(lesson.exercise_ids) == [table.id for table in TABLES[lesson.file] if table.id]


def test_no_two_exercises_share_an_id():
    ids = [id for lesson in COURSE for id in lesson.exercise_ids]
    assert len(ids) == len(set(ids))


@pytest.mark.parametrize("lesson", RULES_LESSONS + OTHER_GAMES, ids=lambda lesson: lesson.file)
def test_a_rules_lesson_opens_with_a_worked_trick_and_has_eight_exercises(lesson):
    kinds = [type(table) for table in TABLES[lesson.file]]
    assert kinds[0] is Stepper
    assert FreeHand in kinds
    assert len(lesson.exercises) >= (10 if lesson in OTHER_GAMES else 8)


def test_each_topic_has_the_number_and_title_of_its_notebook_and_they_are_listed_in_that_order():
    stated = [(f"{t.lesson:02}-{id}.ipynb", t.lesson, t.title) for id, t in ALL_TOPICS.items()]
    assert stated == [(one.file, one.number, one.title) for one in RULES_LESSONS + OTHER_GAMES]


def test_the_lessons_can_name_every_mistake():
    tables = [table for lesson in RULES_LESSONS + OTHER_GAMES for table in TABLES[lesson.file]]
    questions = [table.question for table in tables if isinstance(table, OneQuestion)]
    named = {q.mark(answer).mistake for q in questions for answer in possible_answers(q)}
    assert set(MISTAKES) - named == set()


def test_no_rules_lesson_tells_a_suit_by_its_colour_since_four_colours_may_be_on():
    prose = [cell.source for lesson in RULES_LESSONS for cell in lesson.cells]
    tables = [table for lesson in RULES_LESSONS for table in TABLES[lesson.file]]
    questions = [table.question for table in tables if isinstance(table, OneQuestion)]
    said = [q.mark(answer).text for q in questions for answer in possible_answers(q)]
    assert [text for text in prose + said if re.search(r"\b(red|black)\b", text, re.I)] == []


def test_lesson_3_does_not_promise_new_trumps_since_a_suit_can_be_turned_up_twice_running():
    screen = Screen(next(table for table in activities(COURSE[2]) if type(table) is FreeHand))
    trumps = [screen.activity.round.trumps, screen.press("Deal again").activity.round.trumps]
    assert trumps[0] == trumps[1]
    assert not any("Trumps change" in cell.source for cell in COURSE[2].cells)


def test_lesson_5_gives_the_dogs_life_to_one_player_only_where_it_teaches_single():
    prose = [cell.source for cell in COURSE[4].cells if "single" not in cell.source]
    assert [text for text in prose if re.search(r"(first|only one) player\b", text)] == []


@pytest.mark.parametrize("lesson", [COURSE[1], COURSE[3]], ids=lambda lesson: lesson.file)
def test_no_call_comes_more_than_twice_running(lesson):
    calls = [cell.source.partition("(")[0] for cell in lesson.cells if cell.is_table]
    assert len(calls) > 12
    assert [call for call, run in groupby(calls) if len(list(run)) > 2] == []


def test_the_dog_that_need_not_follow_suit_could_follow():
    (table,) = (one for one in TABLES[COURSE[4].file] if one.id == "dog-need-not-follow")
    (card,), (_, led) = table.question.at.hand, table.question.at.plays[0]
    assert card.suit is led.suit


def test_every_saying_that_is_taught_has_been_shown_to_help():
    tables = [table for lesson in OTHER_GAMES for table in TABLES[lesson.file]]
    sayings = [table.name for table in tables if isinstance(table, TryMaxim)]
    assert sayings
    assert [name for name in sayings if "helped" not in finding(name)] == []


@every(OneQuestion)
def test_every_question_shows_cards_or_piles_of_them(activity):
    screen = Screen(activity)
    seats = screen.parts("Seat")
    assert screen.parts("Face") or any(seat["tricks"] or seat["stages"] for seat in seats)


TAUGHT_IN = {
    2: r"follow|throw",
    3: r"trump|turned",
    4: r"knocked|\bcall(s|er)?\b|\bcut",
    5: r"\bdog|\bknocks?\b|second chance",
}


@pytest.mark.parametrize("lesson", RULES_LESSONS[:4], ids=lambda lesson: lesson.file)
def test_feedback_and_labels_use_only_words_already_taught(lesson):
    later = "|".join(words for number, words in TAUGHT_IN.items() if number > int(lesson.number))
    said = [cell.source for cell in lesson.cells if not cell.is_code and lesson.number == 4]
    for table in activities(lesson):
        screen = Screen(table)
        if isinstance(table, OneQuestion):
            said += [table.question.mark(each).text for each in possible_answers(table.question)]
            said.append(table.question.background)
        elif isinstance(table, Stepper):
            said += [f"{frame.said} {frame.note}" for frame in table.frames]
        said += [screen.scene["prompt"], screen.wait().status]
        said += [label for seat in screen.parts("Seat") for _, label in seat["badges"]]
    assert [text for text in said if re.search(later, text, re.IGNORECASE)] == []
