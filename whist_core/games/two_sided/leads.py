"""How the steady player of a two-sided whist chooses a lead."""

from typing import NamedTuple

from whist_core.games.two_sided.rules import SidedView
from whist_core.rules.cards import SUITS, Card, Hand, Suit, of_suit
from whist_core.rules.trick import by_cost
from whist_core.strategy.search.certainties import higher_unseen


class Advice(NamedTuple):
    """A card, and the id of the maxim that chose it, if one did."""

    card: Card
    maxim: str = ""


def plain_suits(view: SidedView) -> list[Hand]:
    """The hand's suits other than trumps, or else its trumps. Longest first, then strongest."""
    suits = [of_suit(view.hand, suit) for suit in SUITS if suit is not view.trumps]
    held = [by_cost(cards, None) for cards in suits if cards] or [by_cost(view.hand, None)]
    return sorted(held, key=lambda cards: (-len(cards), -sum(card.rank for card in cards)))


def lead_in(view: SidedView, suit: Suit) -> Card:
    """The top card if nobody has a higher one, and otherwise the lowest."""
    cards = of_suit(view.hand, suit)
    return min(cards) if higher_unseen(view, max(cards)) else max(cards)


def long_lead(view: SidedView) -> Card:
    return lead_in(view, plain_suits(view)[0][0].suit)
