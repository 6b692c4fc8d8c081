"""What one seat may know in German Whist, where hands are filled up as they are played."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from whist_core.games.two_sided.rules import SidedView
from whist_core.rules.cards import Card, Hand, Suit
from whist_core.rules.trick import suit_led


@dataclass(frozen=True)
class GermanView(SidedView):
    """`turned` is the face-up card.

    For each trick played for the stock, `prizes` has the card that its winner took, and `drawn`
    the one that this seat took.
    """

    game = "german"

    prizes: Hand
    drawn: Hand

    def without_hand(self) -> Self:
        return replace(super().without_hand(), drawn=())

    def dealt_to(self, seat: int) -> int:
        return self.size - self.first_stage

    @property
    def first_stage(self) -> int:
        """How many tricks are played for the stock."""
        return len(self.prizes) + self.stock // 2

    @property
    def has_just_drawn(self) -> bool:
        return len(self.tricks) == len(self.prizes) > 0

    def as_trick_ends(self) -> Self:
        """Before anyone draws."""
        if not self.has_just_drawn:
            return self
        return replace(
            self,
            hand=tuple(card for card in self.hand if card not in self.drawn[-1:]),
            hand_sizes=tuple(size - 1 for size in self.hand_sizes),
            turned=self.prizes[-1],
            stock=self.stock + 2,
            prizes=self.prizes[:-1],
            drawn=self.drawn[:-1],
        )

    def lacking(self, seat: int) -> list[frozenset[Suit]]:
        """Failing to follow says nothing of the cards that are drawn afterwards."""
        return self._lacking[seat]

    @property
    def shown_out(self) -> tuple[frozenset[Suit], ...]:
        """By seat, the suits that it has failed to follow and cannot have drawn since."""
        return tuple(
            failed.intersection(*self.lacking(seat)) - {card.suit for card in self._face_up(seat)}
            for seat, failed in enumerate(super().shown_out)
        )

    @cached_property
    def _lacking(self) -> list[list[frozenset[Suit]]]:
        """Oldest card first. A card played is taken to be the oldest that it could have been."""
        hidden = [[frozenset[Suit]()] * self.dealt_to(seat) for seat in self.seats]
        for number, plays in enumerate(self.plays_by_trick):
            led = suit_led(plays)
            for seat, card in plays:
                assert led and isinstance(card, Card)
                if card.suit is not led:
                    hidden[seat] = [suits | {led} for suits in hidden[seat]]
                if card not in self.prizes:
                    hidden[seat].remove(next(s for s in hidden[seat] if card.suit not in s))
            if number < len(self.prizes):
                hidden[1 - self.tricks[number].winner].append(frozenset())
        return hidden

    def _face_up(self, seat: int) -> set[Card]:
        return set(self._shown_to(seat)).difference(move for _, move in self.plays)

    def _shown_to(self, seat: int) -> Hand:
        won = zip(self.prizes, self.tricks, strict=False)
        return tuple(card for card, trick in won if trick.winner == seat)

    def _seen(self) -> set[Card | None]:
        return super()._seen().union(self.prizes)
