"""What a coach's review of any whist is made of."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from whist_core.rules.cards import Move

Place = tuple[int, int]
"""A round and a step: the position `rounds[round].history()[step]`."""


class Turn(NamedTuple):
    """A move of the seat under review, and its view just before, of its own game's kind."""

    round: int
    step: int
    view: Any
    played: Move

    @property
    def free(self) -> bool:
        return len(self.view.legal_moves()) > 1


@dataclass(frozen=True, slots=True)
class Moment:
    """The position is `rounds[round].history()[step]`, just before the seat's move.

    With no `better` move, it was bad luck. The `text` is one short sentence. A table lights each
    card that it names, so it names a slip's card only in words, such as "your ace".
    """

    round: int
    step: int
    better: Move | None
    text: str

    @property
    def place(self) -> Place:
        return self.round, self.step


class Finding(NamedTuple):
    """A moment worth showing. The weightiest are shown."""

    moment: Moment
    weight: float


@dataclass(frozen=True, slots=True)
class Review:
    summary: str
    moments: tuple[Moment, ...]
