import csv
from math import comb

import pytest

from tests.table.screen import Screen
from whist_core import Game, WhistError
from whist_core.strategy.players import watchdog
from whist_core.widgets import find_chance


def has_ace(game):
    return any(card.rank == 14 for card in game.hands[0])


def predicted(event):
    screen = Screen(find_chance("chance", "How likely?", of=event))
    screen.activity.run.seed = 1
    return screen.press("Predict").wait()


def test_a_students_function_is_simulated_charted_and_downloaded():
    screen = predicted(has_ace).press("Deal 1,000").wait()
    hits = sum(has_ace(Game.new(4, seed)) for seed in range(1, 1001))
    assert f"{hits} out of 1,000" in screen.status
    assert screen.parts("Picture")
    assert len(screen.attempts) == 1
    (download,) = screen.press("Download CSV").effects("download")
    *_, last = csv.DictReader(download["text"].splitlines())
    assert last["event"] == "has_ace"
    assert float(last["interval from"]) < 1 - comb(48, 7) / comb(52, 7) < float(last["interval to"])


def test_the_function_is_given_the_number_of_players_chosen():
    screen = predicted(lambda game: len(game.players) == 6).press("Players", "6")
    assert "10 out of 10" in screen.press("Deal 10").wait().status


def never_ends(game):
    while True:
        pass


@pytest.mark.parametrize(
    ("event", "said"),
    [
        (lambda: True, "gives your function one value, the game"),
        (lambda game: None, "not True or False. Is a return missing"),
        (lambda game: len(game.hands), "returned 4, which is not True or False"),
        (lambda game: game.hands[9], r"Game.new\(4, seed=0\), your function raised IndexError"),
        (never_ends, "never_ends took more than"),
        (True, "of should be"),
    ],
)
def test_a_bad_function_is_refused_in_a_sentence(event, said, monkeypatch):
    monkeypatch.setattr(watchdog, "MOVE_SECONDS", 0.5)
    with pytest.raises(WhistError, match=said):
        find_chance("chance", "How likely?", of=event)


def test_one_that_fails_on_a_later_deal_names_that_deal_and_gives_no_estimate():
    screen = predicted(lambda game: 1 / (game.seed - 50) > 0).press("Deal 100").wait()
    assert "Game.new(4, seed=50), your function raised ZeroDivisionError" in screen.status
    assert not screen.parts("Picture")
