"""Each character has the habit that the ladder says it has."""

from functools import cache
from itertools import pairwise
from statistics import fmean

import pytest

from tests.benchmarks.ladder import both_sides
from whist_core import Suit
from whist_core.display.characters import CHARACTERS, OWN
from whist_core.rules.registry import GAMES
from whist_core.strategy import player
from whist_core.strategy.players import characters
from whist_core.strategy.players.characters import LADDER, character_player

each_game = pytest.mark.parametrize("game", ["knockout", "classic", "german"])


@cache
def turns(game):
    """Each position in the first rounds of a few games of random play."""
    found = []
    for seed in range(4):
        at = GAMES[game].game.started(GAMES[game].seats[0], seed)
        while at.to_act is not None and len(at.moves) < 52:
            found.append(at)
            at = at.play(player("random", seed)(at.view(at.to_act)))
    return found


def chosen(id, at):
    return character_player(id, 0)(at.view(at.to_act))


@each_game
def test_hare_frog_and_otter_play_their_cards_as_they_are_said_to(game):
    for at in (at for at in turns(game) if not at.round.calling):
        view = at.view(at.to_act)

        def height(card, at=at):
            return card.suit is at.trumps, card.rank

        def takes_the_lead(card, best=view.best, trumps=at.trumps):
            return card.rank > best.rank if card.suit is best.suit else card.suit is trumps

        legal = sorted(map(height, at.legal_moves()))
        able = sorted(height(c) for c in at.legal_moves() if view.trick and takes_the_lead(c))
        assert height(chosen("hare", at)) == legal[-1]
        assert height(chosen("frog", at)) == (able[-1] if able else legal[0])
        assert height(chosen("otter", at)) == (able or legal)[0]


def test_hare_calls_hearts_frog_its_highest_cards_suit_and_otter_its_longest():
    calls = [at for at in turns("knockout") if at.round.calling]
    assert calls
    for at in calls:
        hand = at.hands[at.to_act]
        ranks = {suit: [card.rank for card in hand if card.suit is suit] for suit in Suit}
        assert chosen("hare", at) is Suit.HEARTS
        assert max(card.rank for card in hand) in ranks[chosen("frog", at)]
        assert len(ranks[chosen("otter", at)]) == max(map(len, ranks.values()))


@pytest.mark.parametrize(("game", "most"), [("knockout", 4), ("classic", 7), ("german", 7)])
def test_fox_is_steady_until_half_its_hand_has_gone_and_then_expert(game, most, monkeypatch):
    positions = [at for at in turns(game) if not at.outcomes]
    monkeypatch.setattr(characters, "player", lambda name, seed: lambda view: name)
    for at in positions:
        fox = "expert" if len(at.hands[at.to_act]) <= most else "steady"
        assert [chosen(id, at) for id in ("badger", "fox", "owl")] == ["steady", fox, "expert"]


@pytest.mark.parametrize(("game", "deals"), [("classic", 30), ("german", 15)])
def test_each_of_the_first_four_takes_more_tricks_than_the_one_below(game, deals):
    for lower, upper in pairwise(LADDER[:4]):
        ids = upper.id, lower.id
        assert fmean(both_sides(game, ids, seed) for seed in range(deals)) > 0, ids


def test_each_has_a_face_that_no_pupil_can_choose():
    assert {character.id for character in LADDER} <= set(CHARACTERS) - set(OWN)
