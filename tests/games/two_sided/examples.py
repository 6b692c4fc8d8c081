"""Games of Classic and German Whist for tests to look into."""

from dataclasses import replace
from random import Random

import pytest

from whist_core import ClassicWhist, GermanWhist, IllegalMove
from whist_core.games.two_sided.teaching import SidedTeaching
from whist_core.rules.cards import arranged
from whist_core.strategy import player

each_game = pytest.mark.parametrize("kind", [ClassicWhist, GermanWhist], ids=["classic", "german"])


def in_play(game, plays, hand, trumps, leader=None, stock=""):
    around = {"trumps": trumps, "leader": leader, "stock": stock}
    return SidedTeaching.of(game).in_play(plays, hand, around)


def played_out(game, rng):
    """Every position, when everyone plays at random."""
    positions = [game]
    while positions[-1].to_act is not None:
        positions.append(positions[-1].play(rng.choice(positions[-1].legal_moves())))
    return positions


def first_rounds(kind, seeds):
    """Every position of each seed's first round, but its end."""
    for seed in seeds:
        yield from played_out(kind.new(seed=seed).round, Random(seed))[:-1]


def lying_otherwise(round_, seat, rng, swaps=30):
    """The same play, with cards that this seat has not seen swapped where that is legal."""
    unseen = list(round_.view(seat).unseen)
    for _ in range(swaps if unseen[1:] else 0):
        one, other = rng.sample(unseen, 2)
        swap = {one: other, other: one}
        hands = tuple(arranged(swap.get(card, card) for card in hand) for hand in round_.deal.hands)
        stock = tuple(swap.get(card, card) for card in round_.deal.stock)
        again = round_.start(replace(round_.deal, hands=hands, stock=stock), round_.trumps)
        try:
            for move in round_.moves:
                again = again.play(move)
        except IllegalMove:
            continue
        round_ = again
    return round_


def second_stage(seed):
    """A game of German Whist in which two steady players have just used up the stock."""
    game = GermanWhist.new(seed=seed)
    while game.round.stock:
        game = game.play(player("steady")(game.view(game.to_act)))
    return game
