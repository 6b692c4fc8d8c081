"""What holds in every game, at every table size and house rule."""

from functools import reduce
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whist_core import KNOCK, PACK, Game, IllegalMove, Rules, Suit
from whist_core.games.knockout.rules.round import suppose
from whist_core.rules.trick import cards_in

every_table = pytest.mark.parametrize("players", range(2, 8))
every_house_rule = pytest.mark.parametrize("dogs_life", ["shared", "single", "each", "none"])
seeds = st.integers(0, 10**9)


def quick(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


def random_game(players, dogs_life, seed):
    """Every position of a game played at random."""
    rng, games = Random(seed), [Game.new(players, seed, Rules(dogs_life), seed % players)]
    while games[-1].to_act is not None:
        games.append(games[-1].play(rng.choice(games[-1].legal_moves())))
    return games


@every_table
@every_house_rule
@quick(20)
@given(seed=seeds)
def test_a_game_keeps_its_cards_and_ends_with_one_winner(players, dogs_life, seed):
    start, *_, end = random_game(players, dogs_life, seed)
    for round_ in end.rounds:
        dealt = [card for hand in round_.deal.hands for card in hand]
        won = [card for trick in round_.tricks for card in cards_in(trick.plays)]
        assert sorted(won) == sorted(set(dealt)) == sorted(dealt)
        assert sum(round_.tricks_won) == round_.deal.size
    for before, after in pairwise(end.rounds):
        full = set(after.deal.seats) - after.dogs
        assert full == {seat for seat, won in enumerate(before.tricks_won) if won}
        assert after.dogs <= set(before.deal.seats) - before.dogs
        assert before.tricks_won[after.deal.caller] == max(before.tricks_won)
        assert after.deal.dealer in set(before.deal.seats) - {before.deal.dealer}
    out = [seat for outcome in end.outcomes for seat in outcome.knocked_out]
    assert sorted([*out, end.winner]) == list(range(players))
    assert reduce(Game.play, map(str, end.moves), start) == end


@every_table
@every_house_rule
@quick(20)
@given(seed=seeds)
def test_dogs_lives_go_only_as_the_house_rule_says(players, dogs_life, seed):
    outcomes = random_game(players, dogs_life, seed)[-1].outcomes
    dogs = [seat for outcome in outcomes for seat in outcome.new_dogs]
    first = next(outcome for outcome in outcomes if outcome.new_dogs or outcome.knocked_out)
    if dogs_life == "none" or (players == 2 and dogs_life != "single"):
        assert not dogs
    elif dogs_life == "each":
        assert len(dogs) == len(set(dogs))
        early = [outcome for outcome in outcomes if outcome.round.deal.size > 1]
        assert {seat for outcome in early for seat in outcome.knocked_out} <= set(dogs)
    elif first.round.deal.size > 1:
        assert dogs == list(first.new_dogs)
        assert len(dogs) == 1 if dogs_life == "single" else not first.knocked_out


@every_table
@quick(3)
@given(seed=seeds)
def test_exactly_the_legal_moves_are_accepted(players, seed):
    for game in random_game(players, "each", seed)[::5]:
        for move in {*PACK[seed % 4 :: 4], *game.hands[game.to_act or 0], *Suit, KNOCK}:
            if move not in game.legal_moves():
                with pytest.raises(IllegalMove):
                    game.play(move)


@every_table
@quick(5)
@given(seed=seeds)
def test_a_view_does_not_depend_on_the_hidden_cards(players, seed):
    for game in random_game(players, "shared", seed)[:-1:3]:
        view = game.view(game.to_act)
        others = [seat for seat, hand in enumerate(game.hands) if hand and seat != view.seat]
        for seat in others[:1]:
            held = {card for hand in game.hands for card in hand}
            spare = [c for c in view.unseen if c not in held and c.suit not in view.shown_out[seat]]
            hands = list(game.hands)
            hands[seat] = (*spare[:1], *hands[seat])[: len(hands[seat])]
            assert suppose(view, hands).view(view.seat) == view


def test_a_seed_gives_a_seat_the_same_cards_however_the_game_has_gone():
    games = [Game.new(5, seed=11, rules=Rules(rule)) for rule in ("none", "each")]
    ends = []
    for rng, game in zip((Random(1), Random(2)), games, strict=True):
        while game.round_number < 2:
            game = game.play(rng.choice(game.legal_moves()))
        ends.append(game)
    both_in = [
        pair for pair in zip(*(end.hands for end in ends), strict=True) if min(map(len, pair)) > 1
    ]
    assert both_in
    assert all(first == second for first, second in both_in)


def test_a_seed_deals_the_same_cards_in_every_release():
    """Saved games hold only a seed and moves, so these cards may never change."""
    game = Game.new(4, seed=0)
    assert " ".join(map(str, game.hands[0])) == "10S 8S 4H 3H 10C 8C 8D"
    while not (game.outcomes and game.outcomes[-1].call_cut):
        game = game.play(game.legal_moves()[0])
    assert " ".join(map(str, game.hands[game.to_act])) == "4S 8C 3C"
    assert str(game.outcomes[-1].call_cut) == "(((0, 9S), (3, 7D)),)"
