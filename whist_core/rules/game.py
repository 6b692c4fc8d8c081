"""A whole game of any whist: rounds dealt from a seed, until somebody has won."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from functools import reduce
from typing import Protocol, Self

from whist_core.rules.cards import Hand, Move, Suit
from whist_core.rules.round import AnyRound
from whist_core.rules.view import AnyView


class AnyOutcome(Protocol):
    """What a finished round settles. `winner` is the game's, if this round decides it."""

    @property
    def round(self) -> AnyRound: ...

    @property
    def winner(self) -> int | None: ...


@dataclass(frozen=True)
class AnyGame(ABC):
    """An immutable position. `round` is the one in play; `outcomes` hold those finished."""

    players: tuple[str, ...]
    seed: int
    round: AnyRound
    outcomes: tuple[AnyOutcome, ...]

    @abstractmethod
    def play(self, move: Move | str) -> Self:
        """The position after a move. The last card of a round deals the next."""

    @property
    def dealer(self) -> int:
        return self.round.deal.dealer

    @property
    def hands(self) -> tuple[Hand, ...]:
        return self.round.hands

    @property
    def trumps(self) -> Suit | None:
        return self.round.trumps

    @property
    def to_act(self) -> int | None:
        return self.round.to_act

    @property
    def winner(self) -> int | None:
        return self.outcomes[-1].winner if self.outcomes else None

    @property
    def round_number(self) -> int:
        return len(self.rounds)

    @property
    def rounds(self) -> tuple[AnyRound, ...]:
        """The finished rounds, then the one in play if the game is not over."""
        finished = tuple(outcome.round for outcome in self.outcomes)
        return finished if self.to_act is None else (*finished, self.round)

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move so far. With the seed, they give this position again."""
        return tuple(move for round_ in self.rounds for move in round_.moves)

    def legal_moves(self) -> tuple[Move, ...]:
        return self.round.legal_moves()

    def view(self, seat: int) -> AnyView:
        """All that this seat may know, and nothing else."""
        return self.round.view(seat)

    def rewound(self, moves: int) -> Self:
        """The position after only so many of its moves."""
        start = replace(self, round=self.rounds[0].as_dealt(), outcomes=())
        return reduce(type(self).play, self.moves[:moves], start)
