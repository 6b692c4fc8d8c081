"""Counting how often things happen, and how far such a count can be trusted."""

from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

_Z = 1.96

Seen = Iterable[tuple[str, bool]]
"""What one trial saw: each thing that had a chance to happen, and whether it did."""


class Count(NamedTuple):
    hits: int
    trials: int

    @property
    def rate(self) -> float:
        return self.hits / self.trials

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays honest for a few trials or a rare event."""
        rate, pull = self.rate, _Z * _Z / self.trials
        centre = (rate + pull / 2) / (1 + pull)
        reach = sqrt(pull * rate * (1 - rate) + pull * pull / 4) / (1 + pull)
        return max(0.0, min(rate, centre - reach)), min(1.0, max(rate, centre + reach))


Counts = dict[str, Count]


def add(counts: Counts, seen: Seen) -> None:
    for what, happened in seen:
        hits, trials = counts.get(what, (0, 0))
        counts[what] = Count(hits + happened, trials + 1)
