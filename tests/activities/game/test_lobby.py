"""Nothing replaces a game in play unasked."""

import pytest

from tests.activities.game.test_whole_game import dealt, game_of, knocked_out, move_on, reopened
from tests.table.screen import Screen, as_kept
from whist_core.widgets import whole_game


def saved(code, turns, **choices):
    """A game as the record holds it, once the pupil has made so many moves."""
    screen = dealt(code, **choices)
    for _ in range(turns):
        move_on(screen).wait()
    return screen.kept()[0]


def opened(*games, query=""):
    return Screen(whole_game("whole-game"), {"format": 2, "kept": as_kept(*games)}, query)


def left(screen):
    return screen.press("More").press("Leave this game")


def test_the_lobby_sums_up_the_choices_and_keeps_them_one_tap_away():
    screen = opened(None)
    assert [button["label"] for button in screen.parts("Button")] == ["Deal the cards", "Options"]
    assert not screen.parts("Choice") + screen.parts("Field")
    assert screen.parts("Text")[0]["text"] == "4 players, easy opponents, shared dog's life."
    screen.press("Options").press("Players", "2").press("Deal name", "Otter")
    summary = "2 players, easy opponents, no dog's life. Deal name: Otter"
    assert screen.press("Options").parts("Text")[0]["text"] == summary
    assert len(game_of(screen.press("Deal the cards")).players) == 2


def test_the_options_are_one_tap_from_a_game_until_its_first_move():
    screen = dealt("otter")
    hands = game_of(screen).hands
    screen.press("Options").press("Opponents", "hard").press("Deal the cards")
    assert (game_of(screen).hands, screen.kept()[0]["opponents"]) == (hands, "hard")
    assert not move_on(screen).offers("Options")
    assert screen.press("Take back").offers("Options")


def test_a_look_at_the_options_does_not_make_the_next_game_the_same_deal():
    screen = left(dealt("otter").press("Options").press("Back to my game"))
    assert "name" not in screen.press("Deal the cards").kept()[0]


def test_a_game_that_was_left_goes_on_as_soon_as_the_pupil_is_back():
    assert left(move_on(dealt())).press("Back to my game").scene["tick"]


def test_dealing_over_a_game_in_play_asks_first():
    screen = opened(saved("12", 1), query="code=338").press("Deal the cards")
    assert (screen.scene["prompt"], screen.effects("keep")) == ("Give up your game?", [])
    assert game_of(screen.press("No, back to my game")).seed == 12
    left(screen).press("Deal the cards").press("Yes, start a new game")
    assert screen.kept()[0]["seed"] == 338


def test_a_game_that_is_not_begun_or_is_lost_is_dealt_over_without_a_question():
    for screen in (left(dealt()), knocked_out().press("More").press("New game")):
        assert screen.press("Deal the cards").scene["felt"]


def test_a_link_is_forgotten_once_another_game_is_dealt_so_that_a_reload_carries_on():
    screen = dealt("338")
    assert not screen.effects("forget-link")
    assert left(screen).press("Deal the cards").effects("forget-link")


@pytest.mark.parametrize(
    "query", ["code=otter7&players=5&dogs_life=none", "code=otter7&opponents=hard", "players=5"]
)
def test_a_link_resumes_only_the_very_game_that_it_asks_for(query):
    screen = move_on(dealt("otter7")).wait()
    assert reopened(screen, "code=OTTER7&players=4&dogs_life=Shared").scene["felt"]
    assert reopened(screen, query).scene["prompt"] == "Start a game"


def test_a_links_choices_are_the_ones_dealt():
    screen = opened(saved("otter7", 1), query="code=otter7&players=5&dogs_life=none")
    game = game_of(screen.press("Deal the cards").press("Yes, start a new game"))
    assert (len(game.players), game.rules.dogs_life) == (5, "none")


@pytest.mark.parametrize("other", [("99", 0), ("12", 1)], ids=["no moves", "an earlier point"])
def test_a_game_in_play_outlives_one_with_nothing_to_lose_whichever_came_last(other):
    mine, other = saved("12", 3), saved(*other)
    for screen in (opened(mine, other), opened(other, mine)):
        assert screen.scene["felt"]
        assert screen.kept() == [mine]


def test_two_games_in_play_are_both_kept_until_the_pupil_chooses():
    first, second = saved("12", 3), saved("99", 1, players=3)
    screen = opened(first, second)
    assert screen.scene["prompt"] == "You have two games going"
    assert screen.kept() == [first, second]
    (tile,) = (tile for tile in screen.parts("Button") if "3 players" in tile["detail"])
    screen.press(tile["key"])
    assert screen.kept() == [second]


def test_a_game_with_a_move_that_breaks_the_rules_is_owned_up_to_and_costs_no_good_one():
    good = saved("12", 2)
    bad = good | {"moves": [*good["moves"], good["moves"][0]]}
    for screen in (opened(good, bad), opened(bad, good)):
        assert "damaged" in screen.status
        assert screen.press("Back to my game").kept() == [good]
    assert "damaged" in opened(bad).status
