"""A whole game, from seven cards to the last player left."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, cast, final

from whist_core.games.knockout.rules.deal import Deal
from whist_core.games.knockout.rules.house import Rules, first_lives
from whist_core.games.knockout.rules.outcome import Outcome, settle
from whist_core.games.knockout.rules.round import Round
from whist_core.games.knockout.rules.view import View
from whist_core.rules.cards import PACK, Card, Hand, arranged
from whist_core.rules.chance import chance, cut, shuffled
from whist_core.rules.errors import WhistError
from whist_core.rules.game import AnyGame, Cutting
from whist_core.rules.wording import whom

FIRST_HAND = 7


@final
@dataclass(frozen=True)
class Game(AnyGame):
    """An immutable position. `round` is the one in play; `outcomes` hold those finished."""

    kind = Round
    game_over_rule = 13

    round: Round
    outcomes: tuple[Outcome, ...]
    rules: Rules

    @classmethod
    def new(
        cls,
        players: int | Sequence[str] = 4,
        seed: int | None = None,
        rules: Rules | None = None,
        dealer: int | None = None,
    ) -> Game:
        """Deal round 1. By default the last seat deals, so seat 0 leads."""
        if not isinstance(rules, Rules | None):
            raise WhistError(f'Give the rules as Rules(dogs_life="shared"), not {rules!r}.')
        return cls.started(players, seed, asdict(rules or Rules()), dealer)

    @classmethod
    def rules_from(cls, options: Mapping[str, Any]) -> Rules:
        return Rules(options.get("dogs_life", Rules().dogs_life))

    @classmethod
    def _first_round(cls, seed: int, players: int, dealer: int, rules: Rules) -> Round:
        hands, turned = dealt(seed, 1, [FIRST_HAND] * players)
        deal = Deal(hands, dealer, turned=turned, lives=first_lives(rules, players))
        return Round.start(deal, turned.suit)

    @property
    def dogs(self) -> frozenset[int]:
        return self.round.dogs

    @property
    def rounds(self) -> tuple[Round, ...]:
        return cast("tuple[Round, ...]", super().rounds)

    def view(self, seat: int) -> View:
        """All that this seat may know, and nothing else."""
        return self.round.view(seat)

    def _settled(self) -> Game:
        outcome = settle(self.round, self.rules)
        if outcome.winner is not None:
            return self._won(outcome)
        rng = chance(self.seed, len(self.outcomes) + 1, "cut")
        if outcome.cutting:
            outcome = outcome.give_life(*cut(outcome.cutting, rng))
        caller, call_cut = cut(outcome.callers, rng)
        return self._dealt_again(replace(outcome, call_cut=call_cut), caller)

    def _settled_by(self, cut_winners: Sequence[int]) -> Game | Cutting:
        outcome, winners = settle(self.round, self.rules), list(cut_winners)
        if outcome.cutting:
            if not winners:
                return Cutting(outcome.cutting, "life")
            outcome = outcome.give_life(self._one_of(outcome.cutting, winners.pop(0)))
        caller, *level = outcome.callers
        if level:
            if not winners:
                return Cutting(outcome.callers, "call")
            caller = self._one_of(outcome.callers, winners.pop(0))
        if winners:
            raise WhistError("There is nothing to cut for.")
        return self._dealt_again(outcome, caller) if outcome.winner is None else self._won(outcome)

    def _one_of(self, cutting: Sequence[int], winner: int) -> int:
        if winner not in cutting:
            raise WhistError(f"Only {whom(*(self.players[seat] for seat in cutting))} cut.")
        return winner

    def _won(self, outcome: Outcome) -> Game:
        return replace(self, outcomes=(*self.outcomes, outcome))

    def _dealt_again(self, outcome: Outcome, caller: int) -> Game:
        outcomes = (*self.outcomes, outcome)
        hands, _ = dealt(self.seed, len(outcomes) + 1, outcome.next_sizes)
        dogs = frozenset(outcome.new_dogs)
        deal = Deal(hands, outcome.next_dealer, dogs, caller=caller, lives=outcome.lives)
        return replace(self, round=Round.start(deal), outcomes=outcomes)


def dealt(seed: int, round_number: int, sizes: Sequence[int]) -> tuple[tuple[Hand, ...], Card]:
    """The hands, and the top card of the rest.

    Each seat has its own place in the pack, so two tables with one seed give a seat the same
    cards whoever else has been knocked out.
    """
    pack = shuffled(PACK, chance(seed, round_number))
    hands = tuple(arranged(pack[seat * FIRST_HAND :][:size]) for seat, size in enumerate(sizes))
    return hands, pack[len(sizes) * FIRST_HAND]
