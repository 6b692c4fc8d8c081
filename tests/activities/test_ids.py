"""Words can be changed or translated without changing what a click or a stored answer means."""

import json
import re
from random import Random

import pytest

from tests.formats.test_kept_work import SAMPLE
from tests.lessons.course import COURSE, activities
from tests.table.screen import Screen
from whist_core import PACK
from whist_core.rules.names import ANIMALS, Name
from whist_core.teaching import position
from whist_core.widgets import own_deal, practice, round_ends, who_wins

ID = re.compile(r"[a-z0-9_]+(-([a-z0-9]+|\w+[SHDC]))*")
FRENCH = ["Renard", "Hibou", "Lièvre", "Blaireau", "Loutre", "Roitelet"]


def check_keys(screen):
    for part in screen.parts():
        if part.get("type") == "Face":
            assert part["key"] == part["card"]["id"]
        elif "key" in part:
            assert ID.fullmatch(part["key"]) or part["key"] in map(str, PACK), part["key"]
            assert part["key"] != part.get("label", part.get("title"))


@pytest.mark.parametrize("lesson", COURSE, ids=lambda lesson: lesson.file)
def test_no_control_met_on_a_walk_through_a_lesson_is_keyed_by_its_words(lesson):
    rng, tables = Random(1), activities(lesson)
    for screen in map(Screen, tables):
        for _ in range(max(4, 40 // len(tables))):
            check_keys(screen)
            live = [*screen.parts("Button"), *screen.parts("Face")]
            keys = [part["key"] for part in live if part["live"]]
            screen.press(rng.choice(keys) if keys else "tick")
            if screen.scene["felt"]:
                screen.wait()


def noting():
    record = json.loads(SAMPLE.read_text(encoding="utf-8"))
    screen = Screen(own_deal(), record)
    for label in "Back to my deal", "Play the cards", "Add notes":
        check_keys(screen.press(label))
    return screen


def test_words_typed_for_one_move_cannot_arrive_late_in_the_note_on_another():
    screen = noting()
    late = {"key": screen.offers("Say after the 2♠"), "value": "Late", "turn": screen.scene["turn"]}
    screen.press("Write a note on", "0").send(late)
    assert late["key"] and "Late" not in screen.sent


def test_a_second_tap_on_the_way_back_does_not_close_the_screen_underneath():
    screen = noting()
    tap = {"key": screen.offers("← Back to the cards"), "turn": screen.scene["turn"]}
    screen.send(tap)
    screen.send(tap)
    assert screen.scene["prompt"] == "Play the cards, for everyone"


@pytest.fixture
def in_french(monkeypatch):
    animals = [Name(name, animal.avatar) for name, animal in zip(FRENCH, ANIMALS, strict=True)]
    monkeypatch.setattr(position, "ANIMALS", animals)


def test_an_answer_is_a_seat_whatever_its_player_is_called(in_french):
    screen = Screen(who_wins("ace", "Who wins?", trick="KH AH 2H"))
    assert screen.offers("Hibou") == "answer-seat-2"
    assert screen.press("Hibou").tone == "right"


def test_avatars_and_badges_stay_with_a_player_whatever_they_are_called(in_french):
    seats = Screen(round_ends("out", "Who?", ask="out", tricks=[3, None, 0, 2])).parts("Seat")
    assert [seat["avatar"] for seat in seats] == ["you", "fox", "owl", "hare"]
    assert (seats[1]["name"], seats[1]["badges"]) == ("Renard", [["out", "out"]])


def test_a_stored_test_is_marked_the_same_whatever_the_players_are_called(in_french):
    record = json.loads(SAMPLE.read_text(encoding="utf-8"))
    report = Screen(practice("practice"), record).press("Mixed test")
    assert report.scene["prompt"] == "You got 16 out of 17"


def test_an_answer_is_stored_in_the_same_form_whatever_the_players_are_called(in_french):
    screen = Screen(practice("practice"), query="?code=otter7&topic=test")
    screen.press("4").press("Next question").press("Renard")
    assert screen.kept("practice:test OTTER7")[0]["answers"] == [["4"], ["Fox"]]
