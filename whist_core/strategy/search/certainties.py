"""What the cards in sight prove about a trick, in any whist."""

from collections.abc import Set
from typing import TypeVar

from whist_core.rules.cards import Card, Hand, Move, of_suit
from whist_core.rules.trick import beats, by_cost
from whist_core.rules.view import AnyView

M = TypeVar("M", bound=Move)


def still_to_play(view: AnyView) -> list[int]:
    """The seats whose turn in this trick comes after this seat's."""
    count = len(view.hand_sizes)
    first = view.trick[0].seat if view.trick else view.seat
    after = range(view.seat + 1, view.seat + 1 + (first - view.seat - 1) % count)
    return [seat % count for seat in after if view.hand_sizes[seat % count]]


def choices(view: AnyView) -> Hand:
    """The legal cards, cheapest first."""
    return by_cost([move for move in view.legal_moves() if isinstance(move, Card)], view.trumps)


def cheapest_first(view: AnyView) -> list[Move]:
    """Every legal move, in the order that settles a tie."""
    others = (move for move in view.legal_moves() if not isinstance(move, Card))
    return [*choices(view), *sorted(others)]


def winners(view: AnyView) -> Hand:
    """The legal cards that would be winning once played, cheapest first."""
    best = view.best
    return tuple(card for card in choices(view) if not best or beats(card, best, view.trumps))


def higher_unseen(view: AnyView, card: Card) -> Hand:
    return tuple(other for other in of_suit(view.outstanding, card.suit) if other > card)


def trumps_held(view: AnyView) -> Hand:
    return of_suit(view.hand, view.trumps)


def lowest_twin(view: AnyView, move: M) -> M | Card:
    """The lowest card that this seat knows to be equal in play to this one."""
    return lowest_twin_in(view.hand, move, _live(view))


def distinct(view: AnyView) -> list[Card]:
    """The legal cards, cheapest first. Of equal cards, only the lowest."""
    live = _live(view)
    return [card for card in choices(view) if card == lowest_twin_in(view.hand, card, live)]


def _live(view: AnyView) -> set[Card]:
    """A card on the table that is beaten already can no longer come between two others."""
    return {*view.outstanding, view.best} if view.best else {*view.outstanding}


def lowest_twin_in(hand: Hand, move: M, live: Set[Card]) -> M | Card:
    """Two cards of a hand are twins, or equal in play, when no card between them is `live`."""
    lowest: M | Card = move
    if isinstance(move, Card):
        for card in [Card(rank, move.suit) for rank in range(move.rank - 1, 1, -1)]:
            if card in hand:
                lowest = card
            elif card in live:
                break
    return lowest
