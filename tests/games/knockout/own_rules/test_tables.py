"""Lesson 14's checks and its game, by a student's taps."""

import pytest

from tests.games.knockout.own_rules.solutions import RIGHT, defined
from tests.lessons.course import COURSE, activities
from tests.table.screen import Screen
from whist_core import Game
from whist_core.games.knockout.own_rules.cases import RULES
from whist_core.widgets import check_rule, play_own_rules

LESSON = next(lesson for lesson in COURSE if lesson.number == 14)
IN_A_GAME = ("playable", "trick_winner", "new_dogs", "knocked_out")


@pytest.fixture
def seed(request, monkeypatch):
    number = getattr(request, "param", 1)
    monkeypatch.setattr("secrets.randbelow", lambda _: number)
    return number


def checked(rule, function):
    return Screen(check_rule("mine", "Right?", rule=rule, function=function)).press("Check it")


def test_each_starter_runs_and_is_wrong_and_its_position_is_drawn():
    tables = activities(LESSON)[:-1]
    assert [table.check.rule for table in tables] == list(RULES)
    for table in tables:
        screen = Screen(table).press("Check it").wait()
        assert "but the rules say" in screen.status
        assert (screen.tone, screen.attempts) == ("wrong", [])
        assert len(screen.parts("Seat")) == 2


def test_a_right_rule_finishes_the_exercise_once_even_after_a_stop():
    screen = checked("playable", defined(RIGHT["plain"])["playable"]).press("Stop")
    assert not screen.scene["tick"]
    screen.press("Check it").wait()
    assert screen.status == "Your playable agrees with the rules in all 2,100 positions."
    assert screen.scene["solved"]
    assert len(screen.attempts) == 1


def test_a_crash_shows_its_line_and_only_what_was_printed_in_that_position():
    def playable(hand, led):
        print("led is", led)
        return hand if led.symbol else []

    screen = checked("playable", playable).wait()
    given, line, printed = (t["text"] for t in screen.parts("Text") if t["style"] == "code")
    assert given.endswith("led = None")
    assert line.endswith("return hand if led.symbol else []")
    assert printed == "led is None"


def game_on(**changes):
    right = defined(RIGHT["plain"])
    return play_own_rules("mine", "Play.", **{rule: right[rule] for rule in IN_A_GAME} | changes)


def play_through(table):
    """Tap each card or button in turn until one is taken. Gives the screen, and all it said."""
    screen, said, rounds = Screen(table).press("Deal"), [], []
    for _ in range(2000):
        said.append(screen.status)
        if screen.scene["tick"]:
            screen.press("tick")
        elif screen.scene["felt"]["scores"]:
            rounds.append(table.game.round)
            if not screen.offers("Next round"):
                return screen, "\n".join(said), rounds
            screen.press("Next round")
        else:
            for key in [part["key"] for part in screen.parts() if part.get("live")]:
                if key != "again" and screen.press(key).scene["tick"]:
                    break
                said.append(screen.status)
    raise AssertionError("The game did not end.")


@pytest.mark.parametrize("seed", range(8), indirect=True)
def test_on_right_rules_the_game_is_the_engines_own(seed):
    screen, _, rounds = play_through(game_on())
    real = Game.new(4, seed)
    for move in (move for round_ in rounds for move in round_.moves):
        real = real.play(move)
    assert real.rounds == tuple(rounds)
    assert f"{screen.activity.game.names[real.winner]} win" in screen.status
    assert (screen.tone, len(screen.attempts)) == ("right", 1)


def test_the_game_obeys_wrong_rules_and_says_so(seed):
    table = game_on(playable=lambda hand, _: hand[-1:], trick_winner=lambda trick, _: min(trick))
    screen, said, (first, *_) = play_through(table)
    for number, trick in enumerate(first.tricks, 1):
        assert dict(trick.plays) == dict(enumerate(hand[-number] for hand in first.deal.hands))
        assert trick.winner == min(trick.plays, key=lambda play: play.move).seat
    assert "Your playable does not allow the" in said
    assert "Your trick_winner returned the" in said
    assert not screen.attempts


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ({"knocked_out": lambda tricks, _: tricks}, "leave nobody in"),
        ({"knocked_out": lambda *_: []}, "leave you, Fox, Owl and Hare in"),
        ({"new_dogs": lambda tricks, _: tricks}, "no winner"),
        ({"playable": lambda *_: []}, "nothing to play. The real rule takes its place."),
        (dict.fromkeys(IN_A_GAME, lambda *_: 1 / 0), "Your knocked_out raised ZeroDivisionError"),
    ],
)
def test_the_game_ends_however_wrong_the_rules_are(changes, told, seed):
    screen, said, _ = play_through(game_on(**changes))
    assert told in said
    assert not screen.attempts


def test_the_game_warns_that_it_keeps_old_functions_before_a_deal_and_when_one_is_wrong(seed):
    warning = "Run this cell again"
    assert warning in str(Screen(game_on()).scene)
    assert warning in str(play_through(game_on(playable=lambda *_: []))[0].scene)
    assert warning not in str(play_through(game_on())[0].scene)


def test_a_function_that_crashes_is_not_asked_again(seed):
    calls = []
    play_through(game_on(playable=lambda *given: calls.append(given) or 1 / 0))
    assert len(calls) == 1


@pytest.mark.parametrize("seed", range(3), indirect=True)
def test_the_starters_give_a_game_that_ends_and_finishes_nothing(seed):
    screen, *_ = play_through(activities(LESSON)[-1])
    assert "disagreements with the real rules" in screen.sent
    assert not screen.attempts
