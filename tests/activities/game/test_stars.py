"""A game's stars are earned, and the ending shows those that the record was given."""

from collections import Counter
from random import Random

import pytest

from tests.activities.game.test_game_end import at_the_end_of, ending, lasted
from tests.activities.game.test_whole_game import dealt, game_of, knocked_out, reopened, until
from tests.games.knockout.coach.test_praise_claims import games
from tests.table.screen import Screen
from tests.teaching.pupils import to_press
from whist_core.widgets import whole_game


def tap_blindly(seed):
    screen, rng = dealt(str(seed)), Random(seed)
    while not screen.offers("Play again"):
        onward = screen.offers("tick") or screen.offers("Next round")
        screen.press(onward or to_press(rng.choice(game_of(screen).legal_moves())))
    return screen


def test_blind_taps_at_the_usual_options_get_two_stars_for_a_win_and_otherwise_one():
    met = set()
    for screen in map(tap_blindly, range(12)):
        (finish,), shown = screen.attempts, ending(screen)
        assert finish["stars"] == shown["stars"] == (2 if game_of(screen).winner == 0 else 1)
        met |= {shown["title"], screen.scene["prompt"].removesuffix("!")}
    assert {"You win!", "You came 2nd", "You came joint 3rd"} <= met


@pytest.mark.parametrize("opponents", ["medium", "hard"])
def test_real_opponents_give_three_for_a_win_and_two_for_the_top_half(opponents, monkeypatch):
    monkeypatch.setattr("whist_core.games.knockout.scenes.praise", lambda *_: "")
    met = Counter()
    for game in games()[:90]:
        own, *others = lasted(game)
        beaten = sum(other < own for other in others)
        shown = ending(at_the_end_of(game, 7, opponents))
        stars = 3 if game.winner == 0 else 2 if beaten >= len(game.players) / 2 else 1
        assert shown["stars"] == stars
        assert ("Stay in longer" in shown["next_star"]) == (stars == 1 and len(others) > 2)
        assert bool(shown["next_star"]) == (stars < 3)
        met[stars] += 1
    assert len(met) == 3


def test_an_end_that_was_taken_back_shows_no_stars_as_it_records_none():
    screen = knocked_out()
    assert ending(screen)["stars"] == ending(reopened(screen))["stars"] == 1
    until(screen.press("Take back"), "Play again")
    assert (ending(screen)["stars"], len(screen.attempts)) == (0, 1)
    assert "only once" in ending(screen)["next_star"]


def test_a_table_that_records_nothing_promises_no_stars():
    screen = until(Screen(whole_game(""), query="code=5&play=now"), "Play again")
    assert (ending(screen)["stars"], ending(screen)["next_star"]) == (0, "")
