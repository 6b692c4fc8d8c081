"""A tournament's deals and scores."""

from __future__ import annotations

import hashlib
import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from whist_core.activities.game.options import scenes_of
from whist_core.activities.game.scoring import Scoring, Totals
from whist_core.rules.game import AnyGame
from whist_core.rules.names import TABLE_ANIMALS

ENTRANT = 0
MOST_LEADERS = 5
_MOST_ROWS_OF_LEADERS = 8


class Result(NamedTuple):
    """One game, counting the rounds that are over."""

    score: Totals
    finished: bool

    @classmethod
    def of(cls, game: AnyGame) -> Result:
        scoring = Scoring.of(game.round.game)
        return cls(scoring.of_seat(game, ENTRANT), scoring.is_finished(game, ENTRANT))


class Entry(NamedTuple):
    """`number` is drawn by lot. `results` are those of the games begun, in order."""

    number: int
    results: tuple[Result, ...] = ()

    @property
    def animal(self) -> str:
        """What the projector calls an entrant whose name is not approved."""
        return f"{TABLE_ANIMALS[self.number % len(TABLE_ANIMALS)]} {self.number}"

    @property
    def played(self) -> int:
        return sum(result.finished for result in self.results)

    @property
    def score(self) -> Totals:
        return Totals(*map(sum, zip(*(result.score for result in self.results), strict=True)))


class Standing(NamedTuple):
    pupil: int
    entry: Entry
    score: Totals
    place: int
    is_shared: bool


@dataclass(frozen=True)
class Tournament:
    """`started` is a date as 2026-12-31. `secret` never leaves the server."""

    id: int
    started: str
    games: int
    chosen: Mapping[str, str]
    secret: str
    is_closed: bool
    entries: Mapping[int, Entry]

    @property
    def scoring(self) -> Scoring:
        """That of its game, which is Knockout Whist if `chosen` names none."""
        return Scoring.of(scenes_of(self.chosen).whist.id)

    def seed(self, number: int) -> int:
        """The seed of the game with this number, which counts from 1."""
        return int(hashlib.sha256(f"{self.secret}/{number}".encode()).hexdigest()[:32], 16)

    @cached_property
    def standings(self) -> list[Standing]:
        """Best first. Those who are level share the higher place."""
        scores = {pupil: entry.score for pupil, entry in self.entries.items()}
        ranked = sorted(scores.values(), reverse=True)
        rows = (
            Standing(p, self.entries[p], score, ranked.index(score) + 1, ranked.count(score) > 1)
            for p, score in scores.items()
        )
        return sorted(rows, key=lambda row: (row.place, row.entry.number))

    @property
    def leaders(self) -> list[Standing]:
        """Never from the lower half, so that nobody is shown coming last."""
        lowest = min(MOST_LEADERS, math.ceil(len(self.entries) / 2))
        top = [row for row in self.standings if row.place <= lowest and any(row.score)]
        return top[:_MOST_ROWS_OF_LEADERS]
