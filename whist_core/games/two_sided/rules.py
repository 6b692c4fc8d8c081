"""The rules of any whist between two sides, in which everyone plays a card to every trick.

The even seats are side 0, and the odd seats side 1.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from whist_core.rules.cards import PACK, Card, Hand, Suit, arranged
from whist_core.rules.chance import chance, shuffled
from whist_core.rules.errors import WhistError
from whist_core.rules.game import AnyGame
from whist_core.rules.refusals import check_each_card_once
from whist_core.rules.registry import GAMES
from whist_core.rules.round import LONGEST_HAND, AnyDeal, AnyRound
from whist_core.rules.view import AnyView

BySide = tuple[int, int]


def side_of(seat: int) -> int:
    return seat % 2


def side_ahead(counts: Sequence[int]) -> int | None:
    """The side with more, or None if they are level."""
    return None if counts[0] == counts[1] else counts.index(max(counts))


@dataclass(frozen=True)
class SidedDeal(AnyDeal):
    """`turned` is a card of the dealer's that everyone has seen. A `stock` is top card first."""

    turned: Card | None = None
    stock: Hand = ()

    @property
    def size(self) -> int:
        return len(self.cards) // len(self.hands)

    @property
    def cards(self) -> Hand:
        return (*super().cards, *self.stock)

    @property
    def shown(self) -> Card | None:
        """The card that is face up before the first lead."""
        return self.stock[0] if self.stock else self.turned

    def check(self, names: Sequence[str]) -> None:
        if not any(self.hands):
            raise WhistError("Every player needs some cards.")
        self._check_sizes(range(len(self.hands)), names)
        check_each_card_once((*self.hands, self.stock), None, (*names, "the stock"))


@dataclass(frozen=True)
class SidedView(AnyView):
    """`stock` counts the cards still to be drawn."""

    stock: int

    @property
    def known(self) -> tuple[Hand, ...]:
        """By seat, the cards that it was seen to take and has not played. None are this seat's."""
        played = {move for _, move in self.plays}
        return tuple(
            tuple(card for card in self._shown_to(seat) if card not in played and seat != self.seat)
            for seat in self.seats
        )

    def lacking(self, seat: int) -> list[frozenset[Suit]]:
        """For each card of another hand that is not `known`, the suits that it cannot be."""
        return [self.shown_out[seat]] * (self.hand_sizes[seat] - len(self.known[seat]))

    def may_hold(self, seat: int) -> Hand:
        """The cards that nothing in sight rules out of another seat's hand."""
        ruled_out = min(self.lacking(seat), key=len, default=frozenset(Suit))
        return (*self.known[seat], *(card for card in self.unseen if card.suit not in ruled_out))

    @property
    def outstanding(self) -> Hand:
        face_up = (self.turned,) if self.stock and self.turned else ()
        return (*self.unseen, *face_up, *(card for cards in self.known for card in cards))

    @property
    def all_is_known(self) -> bool:
        """Whether the other hand is all that is left, as in a full German deal's second stage."""
        return not self.stock and self.hand_sizes[self.seat - 1] == len(self.outstanding)

    def _shown_to(self, seat: int) -> Hand:
        """The cards that everyone saw go into its hand."""
        return (self.turned,) if self.turned and seat == self.dealer else ()


@dataclass(frozen=True)
class Score:
    """What a finished round settles: the `points` that it adds, and the `score` with them."""

    round: SidedRound
    points: BySide
    score: BySide
    winner: int | None


class SidedRound(AnyRound):
    players: ClassVar[int]

    deal: SidedDeal
    legal_moves: Callable[[], Hand]

    @classmethod
    @abstractmethod
    def dealt(cls, pack: Sequence[Card], dealer: int, cards: int = LONGEST_HAND) -> Self:
        """The first position, with hands of so many cards from a shuffled pack."""

    @classmethod
    def checked(cls, deal: SidedDeal, trumps: Suit | None, names: Sequence[str]) -> Self:
        """The first position of a deal that somebody wrote down, if a table could have it."""
        GAMES[cls.game].check_table_size(len(deal.hands))
        deal.check(names)
        return cls.start(deal, trumps)

    @abstractmethod
    def view(self, seat: int) -> SidedView: ...

    @abstractmethod
    def settled(self, before: BySide = (0, 0)) -> Score:
        """The outcome of this finished round, given the score before it."""

    @classmethod
    def _hands(cls, pack: Sequence[Card], cards: int) -> tuple[Hand, ...]:
        return tuple(arranged(pack[seat * cards :][:cards]) for seat in range(cls.players))

    @property
    def stock(self) -> Hand:
        return self.deal.stock[2 * len(self.tricks) :]

    @property
    def side_tricks(self) -> BySide:
        return self.won_by(self.side(0)), self.won_by(self.side(1))

    def side(self, seat: int) -> frozenset[int]:
        return frozenset(range(side_of(seat), self.players, 2))


@dataclass(frozen=True)
class SidedGame(AnyGame):
    kind: ClassVar[type[SidedRound]]
    family = __package__

    round: SidedRound
    outcomes: tuple[Score, ...]

    @classmethod
    def new(
        cls,
        players: int | Sequence[str] | None = None,
        seed: int | None = None,
        dealer: int | None = None,
    ) -> Self:
        """Deal. By default the last seat deals, so seat 0 leads."""
        if isinstance(players, str) or not isinstance(players, int | Iterable | None):
            raise WhistError(f"Give the players as a list of names, not {players!r}.")
        return cls.started(cls.kind.players if players is None else players, seed, dealer=dealer)

    @classmethod
    def _first_round(cls, seed: int, players: int, dealer: int, rules: None) -> SidedRound:
        return cls._dealt(seed, 1, dealer)

    @classmethod
    def _dealt(cls, seed: int, number: int, dealer: int) -> SidedRound:
        return cls.kind.dealt(shuffled(PACK, chance(cls.kind.game, seed, number)), dealer)

    @property
    def turned(self) -> Card | None:
        return self.view(0).turned

    @property
    def tricks_won(self) -> tuple[int, ...]:
        return self.round.tricks_won

    @property
    def score(self) -> BySide:
        return self.outcomes[-1].score if self.outcomes else (0, 0)

    def standing(self) -> str:
        return f"{super().standing()}, score {self.score[0]}–{self.score[1]}"

    def view(self, seat: int) -> SidedView:
        return self.round.view(seat)

    def _settled(self) -> Self:
        game = replace(self, outcomes=(*self.outcomes, self.round.settled(self.score)))
        if game.winner is not None:
            return game
        dealt = self._dealt(self.seed, len(game.outcomes) + 1, self.round.deal.leader)
        return replace(game, round=dealt)
