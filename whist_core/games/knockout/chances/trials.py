"""One trial of each question in lessons 8 and 10. A seed gives the cards; steady plays them."""

from collections.abc import Callable
from functools import lru_cache

from whist_core.games.knockout.rules.game import FIRST_HAND, Game
from whist_core.games.knockout.rules.house import DOGS_LIFE, Rules
from whist_core.games.knockout.rules.round import Round
from whist_core.games.knockout.rules.view import View
from whist_core.rules.cards import ACE, PACK, Card, Move, Suit, of_suit
from whist_core.rules.chance import chance, shuffled
from whist_core.rules.trick import cards_in, winning
from whist_core.strategy.players.steady import Player, steady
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


def no_trump(cards: str, seed: int) -> Seen:
    turned, *pack = shuffled(PACK, chance(seed, "no trump"))
    yield "no trump", not of_suit(pack[: int(cards)], turned.suit)


def ace_trumped(players: str, seed: int) -> Seen:
    """Which spade is turned up makes no difference, so it is always the two."""
    ace, turned = Card(ACE, Suit.HEARTS), Card(2, Suit.SPADES)
    pack = [ace, *shuffled((c for c in PACK if c not in (ace, turned)), chance(seed, "ace"))]
    hands = [pack[seat * FIRST_HAND :][:FIRST_HAND] for seat in range(int(players))]
    round_ = _played(Round.from_hands(hands, turned.suit).play(ace), tricks=1)
    yield "ace trumped", not round_.tricks_won[0]


def no_trick(players: str, seed: int) -> Seen:
    game = _game(int(players), seed, "shared")
    yield "no trick", not game.rounds[0].tricks_won[_you(game)]


def dog_returns(players: str, seed: int) -> Seen:
    game = _game(int(players), seed, "shared")
    for round_ in game.rounds:
        if _you(game) in round_.dogs:
            yield "dog comes back", bool(round_.tricks_won[_you(game)])


def seat_wins(players: str, seed: int) -> Seen:
    game = _game(int(players), seed, "shared")
    for seat in range(int(players)):
        yield PLACES[seat], game.winner == seat


def house_rule(measure: str, seed: int) -> Seen:
    for rule in DOGS_LIFE:
        game = _game(USUAL_TABLE, seed, rule)
        yield rule, MEASURES[measure](game, _you(game))


def calls(players: str, seed: int) -> Seen:
    """Round 2 played three times over, where three ways to call give three different suits."""
    for round_ in _game(int(players), seed, "shared").rounds[1:2]:
        start, caller = Round.start(round_.deal), round_.deal.caller
        assert caller is not None
        hand = start.hands[caller]
        lengths = {suit: len(of_suit(hand, suit)) for suit in Suit}
        ways = {
            "most": max(Suit, key=lengths.__getitem__),
            "highest": max(hand).suit,
            "fewest": min(Suit, key=lengths.__getitem__),
        }
        if lengths[ways["most"]] > lengths[ways["highest"]] > lengths[ways["fewest"]]:
            for way, suit in ways.items():
                for trick in _played(start.play(suit), start.deal.size).tricks:
                    yield way, trick.winner == caller


def ranks(players: str, seed: int) -> Seen:
    first = _game(int(players), seed, "shared").rounds[0]
    for plays, winner in first.tricks:
        for (seat, _), card in zip(plays, cards_in(plays), strict=True):
            yield f"{'trump' if card.suit is first.trumps else 'plain'} {card.rank}", seat == winner


def trumping(players: str, seed: int) -> Seen:
    """Round 1 played twice: by steady, which leads its trumps, and by players who save them."""
    start = Game.new(int(players), seed).round
    for habit, player in {"lead": steady, "save": _saver}.items():
        for number, trick in enumerate(_played(start, FIRST_HAND, player).tricks, start=1):
            led, *rest = (card.suit is start.trumps for card in cards_in(trick.plays))
            yield f"{habit} {number}", not led and any(rest)


def places(players: str, seed: int) -> Seen:
    first = _game(int(players), seed, "shared").rounds[0]
    for plays, winner in first.tricks:
        for place, play in enumerate(plays):
            ahead = winning(plays[: place + 1], first.trumps) == play
            yield f"wins {PLACES[place]}", play.seat == winner
            yield f"beaten {PLACES[place]}", ahead and play.seat != winner


def _you(game: Game) -> int:
    """One player from each game, so that trials are independent. Seats take turns."""
    return game.seed % len(game.players)


# The long runs put many questions to each seed's games before they go on to the next seed.
@lru_cache(maxsize=9)
def _game(players: int, seed: int, dogs_life: str) -> Game:
    return play_out(Game.new(players, seed, Rules(dogs_life)), [steady] * players)


def _saver(view: View) -> Move:
    plain = [card for card in view.hand if card.suit is not view.trumps]
    return max(plain) if plain and view.led is None else steady(view)


def _played(round_: Round, tricks: int, player: Player = steady) -> Round:
    while round_.to_act is not None and len(round_.tricks) < tricks:
        round_ = round_.play(player(round_.view(round_.to_act)))
    return round_
