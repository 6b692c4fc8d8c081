"""One deal's play, in any whist. Each game's own round says what may be played, and to what end."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from whist_core.rules.cards import Hand, Move, Suit
from whist_core.rules.errors import WhistError
from whist_core.rules.refusals import check_seat
from whist_core.rules.trick import Plays, Trick
from whist_core.rules.view import AnyView
from whist_core.rules.wording import counted, does

LONGEST_HAND = 13


@dataclass(frozen=True)
class AnyDeal:
    hands: tuple[Hand, ...]
    dealer: int

    @property
    def size(self) -> int:
        """The tricks in the round, which are the cards in a full hand (rule 10)."""
        return max(map(len, self.hands))

    @property
    def seats(self) -> tuple[int, ...]:
        """The seats that take part."""
        return tuple(seat for seat, hand in enumerate(self.hands) if hand)

    @property
    def leader(self) -> int:
        """The first player on the dealer's left who holds cards (rule 7)."""
        return holder_from(self.dealer + 1, self.hands)

    @property
    def cards(self) -> Hand:
        """Every card that will be played."""
        return tuple(card for hand in self.hands for card in hand)

    def _check_sizes(self, full: Sequence[int], names: Sequence[str]) -> None:
        sizes = [len(self.hands[seat]) for seat in full]
        usual = max(sizes, key=lambda size: (sizes.count(size), size))
        for seat, size in zip(full, sizes, strict=True):
            if size != usual:
                raise WhistError(
                    f"The hands are uneven: {does(names[seat], 'have')} {counted(size, 'card')} "
                    f"where a full hand has {counted(usual, 'card')}."
                )
        if usual > LONGEST_HAND:
            raise WhistError(f"A hand has at most {LONGEST_HAND} cards, not {usual}.")


def holder_from(seat: int, hands: Sequence[Hand | int]) -> int:
    """The first seat that holds cards, going clockwise from this one (rule 2)."""
    while not hands[seat % len(hands)]:
        seat += 1
    return seat % len(hands)


@dataclass(frozen=True, init=False)
class AnyRound(ABC):
    """An immutable position. `trick` is the one being played; `tricks` are those finished.

    `game` is the id by which other packages find this game's words, players and table.
    """

    game: ClassVar[str]

    deal: AnyDeal
    trumps: Suit | None
    hands: tuple[Hand, ...]
    to_act: int | None
    trick: Plays
    tricks: tuple[Trick, ...]

    def __init__(
        self,
        deal: AnyDeal,
        trumps: Suit | None,
        hands: tuple[Hand, ...],
        to_act: int | None,
        trick: Plays,
        tricks: tuple[Trick, ...],
    ) -> None:
        # Every card played makes a round, and a frozen dataclass's own __init__ is slow.
        own = self.__dict__
        own["deal"], own["trumps"], own["hands"] = deal, trumps, hands
        own["to_act"], own["trick"], own["tricks"] = to_act, trick, tricks

    @abstractmethod
    def legal_moves(self) -> tuple[Move, ...]: ...

    @abstractmethod
    def play(self, move: Move | str) -> Self:
        """The position after a move, given as itself or as text. Raises IllegalMove."""

    @abstractmethod
    def view(self, seat: int) -> AnyView:
        """All that this seat may know, and nothing else."""

    @abstractmethod
    def as_dealt(self) -> Self:
        """The position before any move."""

    @property
    def calling(self) -> bool:
        """Whether trumps are still to be called."""
        return False

    @property
    def dogs(self) -> frozenset[int]:
        return frozenset()

    @property
    def stock(self) -> Hand:
        """The cards still to be drawn, top card first."""
        return ()

    @property
    def tricks_won(self) -> tuple[int, ...]:
        winners = [trick.winner for trick in self.tricks]
        return tuple(map(winners.count, range(len(self.hands))))

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move so far."""
        plays = [play for trick in self.tricks for play in trick.plays] + list(self.trick)
        return tuple(play.move for play in plays)

    def side(self, seat: int) -> frozenset[int]:
        """The seats that win or lose with this one, itself included."""
        return frozenset([seat])

    def won_by(self, seats: Iterable[int]) -> int:
        """Their tricks that count."""
        return sum(map(self.tricks_won.__getitem__, seats))

    def history(self) -> list[Self]:
        """Every position from the deal to this one."""
        positions = [self.as_dealt()]
        for move in self.moves:
            positions.append(positions[-1].play(move))
        return positions

    def _in_sight(self, seat: int) -> dict[str, Any]:
        """The fields that every game's view has, but for the turned card."""
        check_seat(seat, len(self.hands), "A view")
        return {
            "seat": seat,
            "hand": self.hands[seat],
            "trumps": self.trumps,
            "trick": self.trick,
            "tricks": self.tricks,
            "tricks_won": self.tricks_won,
            "hand_sizes": tuple(map(len, self.hands)),
            "to_act": self.to_act,
            "calling": self.calling,
            "size": self.deal.size,
            "seats": self.deal.seats,
            "dealer": self.deal.dealer,
            "_legal_moves": self.legal_moves() if seat == self.to_act else (),
        }
