"""The `Player` type, and the default steady player, which follows rules of thumb."""

from collections.abc import Callable
from typing import Any

from whist_core.rules.cards import KNOCK, Card, Move, Suit, of_suit
from whist_core.rules.trick import beats, by_cost
from whist_core.rules.view import AnyView

Player = Callable[[Any], Move]
"""A function from its game's view to a move."""


def steady(view: AnyView) -> Move:
    """Lead the strongest card. Follow with the cheapest that takes the lead, or the cheapest."""
    if view.calling:
        return max(Suit, key=lambda suit: _strength(view, suit))
    moves, best = view.legal_moves(), view.best
    cards = by_cost([move for move in moves if isinstance(move, Card)], view.trumps)
    if best is None:
        return cards[-1]
    if winners := [card for card in cards if beats(card, best, view.trumps)]:
        return winners[0]
    return KNOCK if KNOCK in moves else cards[0]


def _strength(view: AnyView, suit: Suit) -> tuple[int, int]:
    held = of_suit(view.hand, suit)
    return len(held), sum(card.rank for card in held)
