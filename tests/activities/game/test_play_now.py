"""`?play=now` deals at once, and never at the cost of a game."""

import pytest

from tests.activities.game.test_lobby import opened, saved
from tests.activities.game.test_whole_game import game_of, knocked_out, move_on, reopened

NOW = "?play=now"


def address_after(screen, query):
    return "" if screen.effects("forget-link") else query


def watching():
    return move_on(knocked_out().press("Watch"))


def finished():
    return watching().wait()


def test_a_first_game_is_dealt_at_once_and_a_reload_keeps_its_cards():
    screen = opened(None, query=NOW)
    assert (len(screen.parts("Seat")), screen.scene["felt"]["turn"]) == (4, "Your lead")
    assert reopened(screen, address_after(screen, NOW)).scene == screen.scene


@pytest.mark.parametrize("turns", [0, 2])
def test_a_game_in_play_or_just_dealt_in_another_tab_is_carried_on(turns):
    screen = opened(saved("12", turns), query=NOW)
    assert screen.scene["felt"] and game_of(screen).seed == 12
    assert not screen.effects("keep")


@pytest.mark.parametrize("last", [watching, finished])
def test_a_game_that_is_lost_or_over_is_followed_by_a_new_one_like_it(last):
    game = reopened(last(), NOW).kept()[0]
    assert game["seed"] != 5 and "name" not in game and game["moves"] == []
    assert (game["players"], game["dogs_life"], game["opponents"]) == ("7", "none", "medium")


@pytest.mark.parametrize("later", [watching, finished])
def test_a_reload_keeps_a_game_that_has_since_been_lost_or_finished(later):
    query, screen = address_after(opened(saved("5", 1), query=NOW), NOW), later()
    again = reopened(screen, query)
    assert again.scene["felt"] == screen.scene["felt"] and not again.effects("keep")


def test_the_next_pupil_at_the_device_is_not_dealt_a_game_unasked():
    screen = opened(None, query=NOW)
    screen.send({"query": address_after(screen, NOW), "progress": {"format": 1}})
    assert screen.scene["prompt"] == "Start a game" and len(screen.effects("keep")) == 1


def test_rival_games_are_still_chosen_between():
    first, second = saved("12", 3), saved("99", 1)
    screen = opened(first, second, query=NOW)
    assert screen.scene["prompt"] == "You have two games going" and screen.effects("forget-link")
    assert screen.kept() == [first, second]


def test_a_damaged_game_is_still_owned_up_to():
    assert "damaged" in opened(saved("12", 0) | {"moves": ["knock"]}, query=NOW).status


def test_a_links_choices_are_dealt_at_once_but_not_over_a_game_in_play():
    link = f"{NOW}&code=otter&players=3"
    for before in (None, saved("12", 0)):
        assert opened(before, query=link).kept()[0] == saved("otter", 0, players=3)
    screen = opened(saved("12", 1), query=link)
    assert screen.offers("Back to my game") and not screen.effects("keep")
    assert reopened(finished(), f"{NOW}&code=5").kept()[0]["seed"] == 5
