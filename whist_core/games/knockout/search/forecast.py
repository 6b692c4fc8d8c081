"""What each legal move is likely to bring, judged from one seat's view."""

from collections.abc import Sequence
from itertools import product
from random import Random

from whist_core.games.knockout.rules.view import View
from whist_core.games.knockout.search.inference import likely_deals
from whist_core.games.knockout.search.playout import Policies, Policy, play_lanes
from whist_core.games.knockout.search.playout_policies import (
    first_of,
    making,
    or_knock,
    plans,
    steady_policy,
)
from whist_core.games.knockout.search.round_value import Forecast, round_value
from whist_core.rules.cards import PACK, SUITS, Move, Suit
from whist_core.rules.chance import shuffled
from whist_core.strategy.search.certainties import lowest_twin
from whist_core.strategy.search.parallel_deals import Lanes, one_in, repeated, without
from whist_core.strategy.search.redeal import chance_for

DEALS = 2048
TRUSTED_HALVINGS, DOUBTED_HALVINGS = 5, 1
"""Another seat plays steadily, but for any legal card one time in 32, or in 2 if it is doubted."""


def forecast(view: View, seed: object) -> dict[Move, Forecast]:
    """Every move is tried on the same redeals, followed by whichever plan does best overall."""
    search = _Search(view, chance_for(view, seed))
    if view.calling:
        return {suit: search.best(suit, [suit])[suit] for suit in SUITS}
    twins = {move: lowest_twin(view, move) for move in view.legal_moves()}
    found = search.best(view.trumps, sorted(set(twins.values()), key=str))
    return {move: found[twin] for move, twin in twins.items()}


class _Search:
    """One set of redeals. Each pairing of a move and a plan gets its own block of lanes."""

    def __init__(self, view: View, rng: Random) -> None:
        self.view, self.block = view, (1 << DEALS) - 1
        self.held, trusted, self.counted = likely_deals(view, DEALS, rng)
        self.left = view.size - len(view.tricks)
        self.whims = {
            (trick, seat): (self._whim(lanes, rng), shuffled(range(len(PACK)), rng))
            for trick, (seat, lanes) in product(range(self.left), enumerate(trusted))
        }

    def _whim(self, trusted: Lanes, rng: Random) -> Lanes:
        """The lanes where a seat plays one trick at random."""
        doubted = without(one_in(DOUBTED_HALVINGS, self.block, rng), trusted)
        return doubted | one_in(TRUSTED_HALVINGS, self.block, rng) & trusted

    def best(self, trumps: Suit | None, moves: Sequence[Move]) -> dict[Move, Forecast]:
        view, ways = self.view, plans(self.view, trumps)
        trials = list(product(moves, range(len(ways))))
        blocks = {trial: self.block << DEALS * at for at, trial in enumerate(trials)}
        policies = self._others(trumps, len(trials))
        planned = [(sum(blocks[move, at] for move in moves), way) for at, way in enumerate(ways)]
        for trick, by_seat in enumerate(policies):
            by_seat[view.seat] = [(at, self._as(view.seat, trick, way)) for at, way in planned]
        if not view.calling:
            policies[0][view.seat] = [(lanes, making(move)) for (move, _), lanes in blocks.items()]
        held = [[repeated(lanes, DEALS, len(trials)) for lanes in hand] for hand in self.held]
        tricks = play_lanes(view, trumps, held, policies)
        found: dict[Move, list[Forecast]] = {move: [] for move in moves}
        for at, (move, _) in enumerate(trials):
            won = [[lanes >> DEALS * at & self.counted for lanes in trick] for trick in tricks]
            found[move].append(round_value(view, won, self.counted))
        return {move: max(forecasts) for move, forecasts in found.items()}

    def _others(self, trumps: Suit | None, blocks: int) -> list[list[Policies]]:
        steady = steady_policy(trumps)
        policies: list[list[Policies]] = [[] for _ in range(self.left)]
        for (trick, seat), (whim, order) in self.whims.items():
            policies[trick].append(
                [
                    (repeated(self.block ^ whim, DEALS, blocks), self._as(seat, trick, steady)),
                    (repeated(whim, DEALS, blocks), first_of(order)),
                ]
            )
        return policies

    def _as(self, seat: int, trick: int, policy: Policy) -> Policy:
        may_knock = seat in self.view.dogs and trick + 1 < self.left
        return or_knock(policy) if may_knock else policy
