"""Best play with every hand open."""

from collections.abc import Iterable
from functools import partial
from math import inf

from whist_core.rules.cards import Card, Move
from whist_core.rules.errors import WhistError
from whist_core.rules.pictures import Pictured
from whist_core.rules.refusals import check_seat
from whist_core.rules.round import AnyRound
from whist_core.rules.trick import cards_in
from whist_core.strategy.search.card_sets import BIT, NO_CARD, WHOLE_SUIT, packed
from whist_core.strategy.search.certainties import lowest_twin_in
from whist_core.strategy.search.forced_tricks import ForcedTricks, OutOfEffort, most

SHORT_HAND = 7
"""Hands of up to so many cards are solved however long it takes."""
MOST_POSITIONS = 300_000
"""For longer hands."""
MOST_STOCK = 2
QUICK_EFFORT = 10_000


class Solution(dict[Move, int], Pictured):
    """The tricks that each move makes sure of: a dict that draws itself."""


def solve(round_: AnyRound, side: Iterable[int]) -> Solution:
    """For each legal move, the tricks that the seats in `side` can make sure of together.

    Every hand is open and all the other seats play against them. Tricks already won count.
    """
    seats = _checked(round_, side)
    effort = inf if _longest_hand(round_) <= SHORT_HAND else MOST_POSITIONS
    try:
        return Solution(Search(round_, seats, effort).solve(round_))
    except OutOfEffort:
        raise WhistError(
            f"The solver gave up on these hands after {MOST_POSITIONS:,} positions. Play a trick "
            f"or two first. It always finishes with up to {SHORT_HAND} cards a hand."
        ) from None


def quickly_proved(round_: AnyRound, moves: Iterable[Move]) -> dict[Move, int] | None:
    """`solve` for the side of the seat to act, or None if a pupil would have to wait for it."""
    if round_.to_act is None or len(round_.stock) > MOST_STOCK:
        return None
    try:
        return Search(round_, round_.side(round_.to_act), QUICK_EFFORT).solve(round_, moves)
    except OutOfEffort:
        return None


def _longest_hand(round_: AnyRound) -> int:
    return max(map(len, round_.hands))


class Search:
    """The solver for one round. It caches what it proves, for later positions of that round.

    It raises OutOfEffort after `effort` positions with the same trumps and the same cards drawn.
    With no such limit, as when a pupil plays a round out, it takes only short hands.
    """

    def __init__(self, round_: AnyRound, side: Iterable[int], effort: float = inf) -> None:
        self._side, self._effort = _checked(round_, side), effort
        if effort == inf and (cards := _longest_hand(round_)) > SHORT_HAND:
            raise WhistError(
                f"A round to play out has up to {SHORT_HAND} cards a hand, not {cards}."
            )
        self._draws = len(round_.as_dealt().stock) // 2
        self._forced: dict[object, ForcedTricks] = {}

    def reaches(self, round_: AnyRound, tricks: int) -> bool:
        """Whether the side can make sure of this total for the round, once trumps are known."""
        need, seat = tricks - round_.won_by(self._side), round_.to_act
        if seat is None:
            return need <= 0
        if round_.stock:
            lines = (self.reaches(round_.play(move), tricks) for move in round_.legal_moves())
            return any(lines) if seat in self._side else all(lines)
        table = [BIT[move] if isinstance(move, Card) else NO_CARD for _, move in round_.trick]
        live = sum(map(packed, round_.hands)) | sum(table)
        leader = round_.trick[0].seat if round_.trick else seat
        left = round_.deal.size - len(round_.tricks)
        return self._solver(round_).makes(live, leader, table, left, need)

    def solve(self, round_: AnyRound, moves: Iterable[Move] | None = None) -> dict[Move, int]:
        hand = () if round_.to_act is None else round_.hands[round_.to_act]
        held = (card for cards in round_.hands for card in cards)
        live = {*cards_in(round_.trick), *held, *round_.stock}
        twins = {move: lowest_twin_in(hand, move, live) for move in moves or round_.legal_moves()}
        values, guess = {}, 1
        for move in dict.fromkeys(twins.values()):
            values[move] = guess = most(partial(self.reaches, round_.play(move)), guess)
        return {move: values[twin] for move, twin in twins.items()}

    def _solver(self, round_: AnyRound) -> ForcedTricks:
        """One for each trump suit, and for each way that a stock has been shared out."""
        key = round_.trumps, *(trick.winner for trick in round_.tricks[: self._draws])
        if key not in self._forced:
            hands = list(map(packed, round_.hands))
            for seat, move in round_.view(0).plays:
                hands[seat] |= BIT[move] if isinstance(move, Card) else NO_CARD
            trumps = WHOLE_SUIT[round_.trumps] if round_.trumps else 0
            self._forced[key] = ForcedTricks(hands, trumps, self._side, self._effort, round_.dogs)
        return self._forced[key]


def _checked(round_: AnyRound, side: Iterable[int]) -> frozenset[int]:
    if not isinstance(round_, AnyRound):
        raise WhistError("The solver needs a Round, with every hand. For a game, give game.round.")
    seats = tuple(side) if isinstance(side, Iterable) else ()
    if not seats:
        raise WhistError(f"Give the side as a set of seats, such as {{0}}, not {side!r}.")
    for seat in seats:
        check_seat(seat, len(round_.hands), "Each of the side")
    if len(round_.stock) > MOST_STOCK:
        raise WhistError(f"The solver takes a stock of up to {MOST_STOCK} cards.")
    return frozenset(seats)
