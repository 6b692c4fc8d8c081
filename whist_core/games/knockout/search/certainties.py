"""What the cards in sight prove about winning a trick, and so staying in."""

from whist_core.games.knockout.rules.view import View
from whist_core.rules.cards import Card, Hand, Move, Suit, of_suit
from whist_core.rules.trick import beats
from whist_core.strategy.search.certainties import (
    cheapest_first,
    higher_unseen,
    still_to_play,
    winners,
)


def threats(view: View, card: Card) -> Hand:
    """Unseen cards that beat this one, in suits that a seat still to play may hold."""
    lacking = [view.shown_out[seat] for seat in still_to_play(view)]
    return tuple(
        other
        for other in view.unseen
        if beats(other, card, view.trumps) and any(other.suit not in lacks for lacks in lacking)
    )


def sure_of_another(view: View, move: Move) -> bool:
    """Whether a trick still to come is won by this move, or by trumps that it keeps."""
    if isinstance(move, Card) and move in winners(view) and not threats(view, move):
        return True
    trumps = move if isinstance(move, Suit) else view.trumps
    kept = sorted((card for card in of_suit(view.hand, trumps) if card != move), reverse=True)
    # A higher trump can beat only one of them.
    return any(len(higher_unseen(view, card)) <= above for above, card in enumerate(kept))


def sure_of_no_trick(view: View, move: Move) -> bool:
    return not view.tricks_won[view.seat] and sure_of_no_more(view, move)


def sure_of_no_more(view: View, move: Move) -> bool:
    """Whether this move plays a card that is beaten already, and keeps no winner.

    A plain card with none left below it can win only if it is led. A seat that wins nothing more
    never gets the lead, unless a dog passes it on.
    """
    if not isinstance(move, Card) or move in winners(view):
        return False
    kept = [card for card in view.hand if card != move]
    if kept and view.dogs:
        return False
    return not any(
        card.suit is view.trumps or min(of_suit(view.unseen, card.suit), default=card) < card
        for card in kept
    )


def moves_with_hope(view: View) -> list[Move]:
    """The legal moves, cheapest first, less any that is sure to bring no trick, unless all are."""
    moves = cheapest_first(view)
    return [move for move in moves if not sure_of_no_trick(view, move)] or moves


def life_to_be_had(view: View) -> bool:
    """Whether this seat has no trick yet, and a claim to a dog's life if it wins none."""
    return not view.tricks_won[view.seat] and view.seat in view.lives and view.size > 1
