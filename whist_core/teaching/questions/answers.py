"""The options that a question offers, and an answer, which is a set of them."""

from dataclasses import dataclass
from enum import StrEnum

from whist_core.rules.cards import Move


@dataclass(frozen=True)
class Somebody:
    """A player as the answer to a question, which a bare number of cards must not be taken for."""

    seat: int

    def __str__(self) -> str:
        return f"seat-{self.seat}"


class Nobody(StrEnum):
    NOBODY = "nobody"


NOBODY = Nobody.NOBODY

# `str(option)` is its id, and `Question.label` gives its words. A number is a count of cards.
Option = Move | Somebody | Nobody | int
Answer = frozenset[Option]

# Stands for the answer of a pupil to whom no option seems right. It may turn out either way.
GUESS: Answer = frozenset()


def who(*seats: int | None) -> tuple[Option, ...]:
    """The options for the players in these seats or, with no player, NOBODY."""
    return tuple(Somebody(seat) for seat in seats if seat is not None) or (NOBODY,)
