"""One trial of each question in lesson 10. A seed gives the cards; steady plays them."""

from collections.abc import Callable
from functools import lru_cache

from whist_core.games.knockout.rules.game import FIRST_HAND, Game
from whist_core.games.knockout.rules.house import DOGS_LIFE, Rules
from whist_core.games.knockout.rules.round import Round
from whist_core.rules.cards import ACE, PACK, Card, Suit, of_suit
from whist_core.rules.chance import chance, shuffled
from whist_core.strategy.players.steady import steady
from whist_core.strategy.players.tournament import play_out
from whist_core.teaching.intervals import Seen

USUAL_TABLE = 4
PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th")
MEASURES: dict[str, Callable[[Game, int], bool]] = {
    "lasting": lambda game, you: (
        you == game.winner or any(you in r.deal.seats for r in game.rounds[3:])
    ),
    "dog": lambda game, _: any(game.winner in round_.dogs for round_ in game.rounds),
    "leader": lambda game, _: game.winner == game.rounds[0].deal.leader,
}

Trial = Callable[[str, int], Seen]
"""Given a setting and a seed."""


def no_trump(cards: str, seed: int) -> Seen:
    turned, *pack = shuffled(PACK, chance(seed, "no trump"))
    yield "no trump", not of_suit(pack[: int(cards)], turned.suit)


def ace_trumped(players: str, seed: int) -> Seen:
    """Which spade is turned up makes no difference, so it is always the two."""
    ace, turned = Card(ACE, Suit.HEARTS), Card(2, Suit.SPADES)
    pack = [ace, *shuffled((c for c in PACK if c not in (ace, turned)), chance(seed, "ace"))]
    hands = [pack[seat * FIRST_HAND :][:FIRST_HAND] for seat in range(int(players))]
    round_ = Round.from_hands(hands, turned.suit).play(ace)
    for seat in range(1, len(hands)):
        round_ = round_.play(steady(round_.view(seat)))
    yield "ace trumped", not round_.tricks_won[0]


def no_trick(players: str, seed: int) -> Seen:
    game = steady_game(int(players), seed)
    yield "no trick", not game.rounds[0].tricks_won[_you(game)]


def dog_returns(players: str, seed: int) -> Seen:
    game = steady_game(int(players), seed)
    for round_ in game.rounds:
        if _you(game) in round_.dogs:
            yield "dog comes back", bool(round_.tricks_won[_you(game)])


def seat_wins(players: str, seed: int) -> Seen:
    game = steady_game(int(players), seed)
    for seat in range(int(players)):
        yield PLACES[seat], game.winner == seat


def house_rule(measure: str, seed: int) -> Seen:
    for rule in DOGS_LIFE:
        game = steady_game(USUAL_TABLE, seed, rule)
        yield rule, MEASURES[measure](game, _you(game))


def _you(game: Game) -> int:
    """One player from each game, so that trials are independent. Seats take turns."""
    return game.seed % len(game.players)


# The long runs put many questions to each seed's games before they go on to the next seed.
@lru_cache(maxsize=9)
def steady_game(players: int, seed: int, dogs_life: str = "shared") -> Game:
    return play_out(Game.new(players, seed, Rules(dogs_life)), [steady] * players)
