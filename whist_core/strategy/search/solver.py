"""Best play with every hand open."""

from collections.abc import Iterable
from math import inf

from whist_core.rules.cards import Move
from whist_core.rules.errors import WhistError
from whist_core.rules.knockout.round import Round
from whist_core.rules.refusals import check_seat
from whist_core.rules.trick import cards_in
from whist_core.strategy.search.certainties import lowest_equal
from whist_core.strategy.search.forced_tricks import ForcedTricks, OutOfEffort

MOST_CARDS = 7
QUICK_EFFORT = 10_000


def solve(round_: Round, side: Iterable[int]) -> dict[Move, int]:
    """For each legal move, the tricks that the seats in `side` can make sure of together.

    Every hand is open and all the other seats play against them. Tricks already won count.
    """
    return _values(round_, _checked(round_, side), round_.legal_moves())


def quickly_proved(round_: Round, moves: Iterable[Move]) -> dict[Move, int] | None:
    """The same for the seat to act alone, or None if a pupil would have to wait for it."""
    if round_.to_act is None or not solvable(round_):
        return None
    try:
        return _values(round_, frozenset({round_.to_act}), moves, QUICK_EFFORT)
    except OutOfEffort:
        return None


class Search:
    """Many questions about one round whose trumps are known. Each reuses what the last proved.

    Past `effort` positions in all, a question raises OutOfEffort.
    """

    def __init__(self, round_: Round, side: Iterable[int], effort: float = inf) -> None:
        self._side = _checked(round_, side)
        self._forced = ForcedTricks(round_, self._side, effort)

    def reaches(self, round_: Round, tricks: int) -> bool:
        return self._forced.reaches(round_, tricks)

    def solve(self, round_: Round) -> dict[Move, int]:
        return _values(round_, self._side, round_.legal_moves(), forced=self._forced)


def solvable(round_: Round) -> bool:
    return max(map(len, round_.hands)) <= MOST_CARDS


def _values(
    round_: Round,
    side: frozenset[int],
    moves: Iterable[Move],
    effort: float = inf,
    forced: ForcedTricks | None = None,
) -> dict[Move, int]:
    hand = () if round_.to_act is None else round_.hands[round_.to_act]
    live = {*cards_in(round_.trick), *(card for held in round_.hands for card in held)}
    twins = {move: lowest_equal(move, hand, live) for move in moves}
    forced, values, guess = forced or ForcedTricks(round_, side, effort), {}, 1
    for move in dict.fromkeys(twins.values()):
        after = round_.play(move)
        if round_.calling:
            forced = ForcedTricks(after, side, effort)
        values[move] = guess = forced.tricks(after, guess)
    return {move: values[twin] for move, twin in twins.items()}


def _checked(round_: Round, side: Iterable[int]) -> frozenset[int]:
    if not isinstance(round_, Round):
        raise WhistError("The solver needs a Round, with every hand. For a game, give game.round.")
    seats = tuple(side) if isinstance(side, Iterable) else ()
    if not seats:
        raise WhistError(f"Give the side as a set of seats, such as {{0}}, not {side!r}.")
    for seat in seats:
        check_seat(seat, len(round_.hands), "Each of the side")
    if not solvable(round_):
        raise WhistError(
            f"The solver takes up to {MOST_CARDS} cards a hand, not {max(map(len, round_.hands))}."
        )
    return frozenset(seats)
