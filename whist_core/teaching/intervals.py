"""Counting how often things happen, and how far such a count can be trusted."""

from collections.abc import Iterable
from typing import NamedTuple

from whist_core.strategy.players.confidence import wilson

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
        return wilson(self.rate, self.trials)


Counts = dict[str, Count]


def add(counts: Counts, seen: Seen) -> None:
    for what, happened in seen:
        hits, trials = counts.get(what, (0, 0))
        counts[what] = Count(hits + happened, trials + 1)
