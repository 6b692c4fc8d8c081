"""Trio, a whist that only the tests know: three players, two rounds, and spades are trumps."""

from dataclasses import dataclass, replace

from whist_core.rules.cards import PACK, Suit, arranged
from whist_core.rules.chance import chance, shuffled
from whist_core.rules.game import AnyGame
from whist_core.rules.registry import Whist
from whist_core.rules.round import AnyDeal, AnyRound
from whist_core.rules.view import AnyView

SEATS, CARDS, ROUNDS = range(3), 4, 2


class TrioView(AnyView):
    game = "trio"


class TrioRound(AnyRound):
    game = "trio"

    def view(self, seat):
        return TrioView(**self._in_sight(seat), turned=None)


@dataclass(frozen=True)
class Result:
    round: TrioRound
    winner: int | None


def result_of(rounds):
    """Most tricks in all wins. Of those who are level, the lowest seat does."""
    totals = [sum(round_.tricks_won[seat] for round_ in rounds) for seat in SEATS]
    return Result(rounds[-1], totals.index(max(totals)) if len(rounds) == ROUNDS else None)


def dealt(seed, number, dealer):
    pack = shuffled(PACK, chance("trio", seed, number))
    hands = tuple(arranged(pack[seat * CARDS :][:CARDS]) for seat in SEATS)
    return TrioRound.start(AnyDeal(hands, dealer), Suit.SPADES)


class Trio(AnyGame):
    kind = TrioRound

    @classmethod
    def _first_round(cls, seed, players, dealer, rules):
        return dealt(seed, 1, dealer)

    def _settled(self):
        result = result_of([*(outcome.round for outcome in self.outcomes), self.round])
        game = replace(self, outcomes=(*self.outcomes, result))
        if result.winner is not None:
            return game
        return replace(game, round=dealt(self.seed, len(game.outcomes) + 1, self.round.deal.leader))


TRIO = Whist("trio", "Trio Whist", Trio, range(3, 4), __package__)
