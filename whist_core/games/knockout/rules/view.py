"""What one seat may know in Knockout Whist."""

from dataclasses import dataclass

from whist_core.rules.cards import KNOCK, SUITS, Knock, Suit
from whist_core.rules.view import AnyView


@dataclass(frozen=True)
class View(AnyView):
    """A round as one seat sees it: its own hand, and what is open to the whole table."""

    game = "knockout"

    dogs: frozenset[int]
    caller: int | None
    lives: frozenset[int]

    def roles(self, seat: int) -> dict[str, bool]:
        standing = {"dog": seat in self.dogs, "out": seat not in self.seats}
        return standing | super().roles(seat) | {"caller": seat == self.caller}

    def dealt_to(self, seat: int) -> int:
        return 1 if seat in self.dogs else self.size

    @property
    def other_moves(self) -> tuple[Suit | Knock, ...]:
        if self.calling and self.to_act == self.seat:
            return SUITS
        return (KNOCK,) if self.seat in self.dogs and self.hand else ()

    @property
    def shown_out(self) -> tuple[frozenset[Suit], ...]:
        """A dog's card shows nothing."""
        failed = enumerate(super().shown_out)
        return tuple(frozenset() if seat in self.dogs else suits for seat, suits in failed)
