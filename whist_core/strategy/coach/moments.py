"""What a coach's review of any whist is made of."""

from dataclasses import dataclass

from whist_core.rules.cards import Move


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


@dataclass(frozen=True, slots=True)
class Review:
    summary: str
    moments: tuple[Moment, ...]
