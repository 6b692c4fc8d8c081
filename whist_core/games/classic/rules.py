"""Four players in two pairs, who score their tricks past six."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from whist_core.games.two_sided.rules import (
    BySide,
    Score,
    SidedDeal,
    SidedGame,
    SidedRound,
    SidedView,
)
from whist_core.rules.cards import Card, Suit
from whist_core.rules.errors import WhistError
from whist_core.rules.refusals import check_turned
from whist_core.rules.round import LONGEST_HAND
from whist_core.rules.wording import whose

BOOK = 6
"""The tricks that score nothing (C4)."""
POINTS_TO_WIN = 5


def partner_of(seat: int) -> int:
    """The player opposite (C1)."""
    return (seat + 2) % 4


@dataclass(frozen=True)
class ClassicView(SidedView):
    game = "classic"

    def roles(self, seat: int) -> dict[str, bool]:
        return {"partner": seat == partner_of(self.seat)} | super().roles(seat)


class ClassicRound(SidedRound):
    game, players = "classic", 4

    @classmethod
    def dealt(cls, pack: Sequence[Card], dealer: int, cards: int = LONGEST_HAND) -> Self:
        """The dealer's last card makes trumps (C2)."""
        turned = pack[(dealer + 1) * cards - 1]
        return cls.start(SidedDeal(cls._hands(pack, cards), dealer, turned), turned.suit)

    @classmethod
    def checked(cls, deal: SidedDeal, trumps: Suit | None, names: Sequence[str]) -> Self:
        first = super().checked(deal, trumps, names)
        if deal.stock:
            raise WhistError("Classic Whist has no stock.")
        if deal.turned and deal.turned not in deal.hands[deal.dealer]:
            raise WhistError(
                f"The turned card is the dealer's, but the {deal.turned.label} "
                f"is not in {whose(names[deal.dealer])} hand."
            )
        check_turned(deal.turned, trumps)
        return first

    def view(self, seat: int) -> ClassicView:
        return ClassicView(**self._in_sight(seat), turned=self.deal.turned, stock=0)

    def settled(self, before: BySide = (0, 0)) -> Score:
        """C4 and C5. A short deal, such as a lesson's, scores nothing."""
        whole = self.deal.size == LONGEST_HAND
        even, odd = (max(tricks - BOOK, 0) if whole else 0 for tricks in self.side_tricks)
        score = before[0] + even, before[1] + odd
        winner = score.index(max(score)) if max(score) >= POINTS_TO_WIN else None
        return Score(self, (even, odd), score, winner)


class ClassicWhist(SidedGame):
    """A game of Classic Whist. `score` and `winner` are by side: 0 is seats 0 and 2."""

    kind = ClassicRound
