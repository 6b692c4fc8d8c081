"""A face fits what has just happened, and tells nothing that the felt does not."""

import pytest

from tests.activities.game.test_lobby import opened
from tests.games.knockout.coach.test_praise_claims import games
from tests.table.screen import Screen
from whist_core.table.scene import Felt, Scene, Seat, Status
from whist_core.table.scene_json import encode
from whist_core.widgets import round_ends, who_wins


def moods(screen):
    return [seat["mood"] for seat in screen.parts("Seat")]


def test_faces_are_calm_until_an_answer_and_then_only_the_pupil_and_the_winner_change():
    screen = Screen(who_wins("ace", "Who wins?", trick="KH AH 2H"))
    assert moods(screen) == ["calm", "calm", "calm"]
    assert moods(screen.press("You")) == ["puzzled", "calm", "calm"]
    assert moods(screen.press("Owl")) == ["glad", "calm", "glad"]


def test_a_right_answer_does_not_please_the_player_who_goes_out():
    screen = Screen(round_ends("out", "Who?", ask="out", tricks=[3, None, 0, 2]))
    assert moods(screen) == ["calm", "sad", "calm", "calm"]
    assert moods(screen.press("Owl").press("go")) == ["glad", "sad", "calm", "calm"]


@pytest.mark.parametrize("tone", ["plain", "right", "wrong"])
def test_only_the_winners_of_a_game_celebrate(tone):
    seats = [Seat("A", tricks=5), Seat("B", tricks=8, badges={"winner": "winner"})]
    drawn, _ = encode(Scene("The end", Felt(seats), Status(tone=tone)))
    assert [seat["mood"] for seat in drawn["felt"]["seats"]] == ["calm", "cheering"]


def at_each_rounds_end(game):
    choices = {"players": len(game.players), "dogs_life": game.rules.dogs_life}
    moves = []
    for round_, outcome in zip(game.rounds, game.outcomes, strict=True):
        moves += map(str, round_.moves)
        saved = {"seed": game.seed, "opponents": "easy", "moves": list(moves), **choices}
        yield outcome, opened(saved).parts("Seat")


def test_over_whole_games_whoever_is_out_is_sad_and_a_new_dog_is_the_dog():
    seen = set()
    for game in list(games())[::8]:
        out = set()
        for outcome, seats in at_each_rounds_end(game):
            out |= set(outcome.knocked_out)
            for number, seat in enumerate(seats):
                assert (seat["mood"] == "sad") == (number in out)
                assert (seat["mood"] == "cheering") == (number == outcome.winner)
                assert (seat["avatar"] == "dog") == (number in outcome.new_dogs)
                seen |= {seat["mood"], seat["avatar"]}
    assert {"sad", "cheering", "dog", "you"} <= seen
