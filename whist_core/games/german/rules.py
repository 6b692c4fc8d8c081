"""Two players, who play for the cards of the stock and then for tricks."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Self

from whist_core.games.german.view import GermanView
from whist_core.games.two_sided.rules import (
    BySide,
    Score,
    SidedDeal,
    SidedGame,
    SidedRound,
    side_ahead,
)
from whist_core.rules.cards import Card, Hand, HeldCards, Suit, arranged
from whist_core.rules.errors import WhistError
from whist_core.rules.refusals import check_turned
from whist_core.rules.round import LONGEST_HAND

WHOLE_STOCK = 26


class GermanRound(SidedRound):
    game, players = "german", 2

    @classmethod
    def dealt(cls, pack: Sequence[Card], dealer: int, cards: int = LONGEST_HAND) -> Self:
        """The stock is as big as both hands, and its top card makes trumps (G1)."""
        stock = tuple(pack[2 * cards : 4 * cards])
        return cls.start(SidedDeal(cls._hands(pack, cards), dealer, stock=stock), stock[0].suit)

    @classmethod
    def checked(cls, deal: SidedDeal, trumps: Suit | None, names: Sequence[str]) -> Self:
        """A smaller stock may be what is left of a whole one, so its top card can be any suit."""
        first = super().checked(replace(deal, turned=None), trumps, names)
        if len(deal.stock) % 2 or len(deal.stock) > WHOLE_STOCK:
            raise WhistError(
                f"A stock has an even number of cards, up to {WHOLE_STOCK}, not {len(deal.stock)}."
            )
        if deal.turned not in (None, *deal.stock[:1]):
            raise WhistError("In German Whist, the turned card is the first of the stock.")
        if trumps is None:
            raise WhistError("German Whist always has trumps. Say which suit.")
        check_turned(deal.shown if len(deal.stock) == WHOLE_STOCK else None, trumps)
        return first

    def view(self, seat: int) -> GermanView:
        stock = self.deal.stock
        draws = list(zip(self.tricks, stock[::2], stock[1::2], strict=False))
        return GermanView(
            **self._in_sight(seat),
            turned=self.stock[0] if self.stock else None,
            stock=len(self.stock),
            prizes=tuple(face_up for _, face_up, _ in draws),
            drawn=tuple(up if trick.winner == seat else down for trick, up, down in draws),
        )

    def won_by(self, seats: Iterable[int]) -> int:
        """Only tricks won since the stock ran out (G4)."""
        winners = [trick.winner for trick in self.tricks[len(self.deal.stock) // 2 :]]
        return sum(map(winners.count, seats))

    def settled(self, before: BySide = (0, 0)) -> Score:
        """A short deal, such as a lesson's, can be drawn."""
        won = self.side_tricks
        return Score(self, won, won, side_ahead(won))

    def _after_trick(self, hands: tuple[Hand, ...], winner: int) -> tuple[Hand, ...]:
        """The winner takes the face-up card, and the loser the one under it (G3)."""
        if not (stock := self.stock):
            return hands
        filled = (arranged([*hand, stock[seat != winner]]) for seat, hand in enumerate(hands))
        return tuple(map(HeldCards, filled))


class GermanWhist(SidedGame):
    """A game of German Whist, which is one deal. `score` and `winner` are by seat."""

    kind = GermanRound

    @property
    def stock(self) -> int:
        """How many cards are left to draw, the face-up one included."""
        return len(self.round.stock)

    @property
    def score(self) -> BySide:
        return self.round.side_tricks
