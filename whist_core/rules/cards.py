"""Suits, cards and the pack."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from whist_core.rules.pictures import Pictured, picture

RANK_INDEXES = dict(enumerate([*"23456789", "10", *"JQKA"], start=2))
RANK_NAMES = dict(
    enumerate(["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"], start=2)
) | {11: "jack", 12: "queen", 13: "king", 14: "ace"}
ACE = 14


class Suit(StrEnum):
    SPADES = "spades"
    HEARTS = "hearts"
    DIAMONDS = "diamonds"
    CLUBS = "clubs"

    @property
    def symbol(self) -> str:
        return {"spades": "♠", "hearts": "♥", "diamonds": "♦", "clubs": "♣"}[self]

    @property
    def singular(self) -> str:
        return self.removesuffix("s")

    @property
    def colour(self) -> str:
        return "red" if self in (Suit.HEARTS, Suit.DIAMONDS) else "black"


class Card(NamedTuple):
    """A rank, from 2 up to 14 for the ace, and a suit. `str(card)` is "KH"."""

    rank: int
    suit: Suit

    @property
    def label(self) -> str:
        """As written in a sentence: "K♥"."""
        return RANK_INDEXES[self.rank] + self.suit.symbol

    @property
    def name(self) -> str:
        """As said aloud: "king of hearts"."""
        return f"{RANK_NAMES[self.rank]} of {self.suit}"

    def __repr__(self) -> str:
        return RANK_INDEXES[self.rank] + self.suit[0].upper()

    def _repr_svg_(self) -> str:
        return picture(self)


class HeldCards(tuple[Card, ...], Pictured):
    """A hand as a round or a view gives it: a tuple that draws itself."""

    __slots__ = ()


class Knock(StrEnum):
    """A dog's other move: keeping its card for a later trick."""

    KNOCK = "knock"

    def __repr__(self) -> str:
        return self.value


KNOCK = Knock.KNOCK
SUITS = tuple(Suit)
PACK = tuple(Card(rank, suit) for suit in Suit for rank in RANK_INDEXES)

Hand = tuple[Card, ...]
Move = Card | Knock | Suit

_FAN = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


def arranged(cards: Iterable[Card]) -> Hand:
    """Cards as a player would hold them: by suit with the colours apart, high cards first."""
    return tuple(sorted(cards, key=lambda card: (_FAN.index(card.suit), -card.rank)))


def of_suit(cards: Iterable[Card], suit: Suit | None) -> Hand:
    return tuple([card for card in cards if card.suit is suit])
