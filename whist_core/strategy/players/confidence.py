"""95% confidence intervals, which tell skill from luck."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev

_Z = 1.96
_PRIOR_DEALS = 3


@dataclass(frozen=True, slots=True)
class Gain:
    """One player's share of games won less another's, with its 95% interval."""

    rate: float
    interval: tuple[float, float]


def wilson(rate: float, trials: float) -> tuple[float, float]:
    """The 95% interval of independent trials, which holds even for few trials or a rare event."""
    pull = _Z * _Z / trials
    centre = (rate + pull / 2) / (1 + pull)
    reach = sqrt(pull * rate * (1 - rate) + pull * pull / 4) / (1 + pull)
    return max(0.0, min(rate, centre - reach)), min(1.0, max(rate, centre + reach))


def interval(deals: int, seats: int, wins: int, squares: int) -> tuple[float, float]:
    """Wilson's 95% interval, where `squares` sums the square of each deal's wins.

    Games on one deal are not independent: the good cards go to one seat or another. So the games
    are scaled by how much the deals vary, next to independent games. A few imagined deals that
    vary as independent games do keep a short run from looking certain.
    """
    rate = wins / (deals * seats)
    independent = seats * rate * (1 - rate)
    varied = (squares - wins * wins / deals) / independent if independent else deals - 1
    return wilson(rate, deals * seats * (deals - 1 + _PRIOR_DEALS) / (varied + _PRIOR_DEALS))


def gain(won: Sequence[int], before: Sequence[int], seats: int) -> Gain:
    """How much more often one player wins than another, from their wins on each of the same deals.

    The luck of a deal falls on both, so only the differences count. Two imagined deals, one won
    and one lost by a game, keep a short run or a rare difference from looking certain.
    """
    differences = [mine - theirs for mine, theirs in zip(won, before, strict=True)]
    padded = [*differences, 1, -1]
    rate, centre = fmean(differences) / seats, fmean(padded) / seats
    reach = _Z * stdev(padded) / sqrt(len(padded)) / seats
    return Gain(rate, (min(rate, centre - reach), max(rate, centre + reach)))
