"""What the cards in sight prove about a trick or a round. Nothing here is a guess."""

from collections.abc import Set

from whist_core.games.knockout.rules.view import View
from whist_core.rules.cards import Card, Hand, Move, Suit, of_suit
from whist_core.rules.trick import beats, by_cost
from whist_core.rules.view import AnyView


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


def threats(view: View, card: Card) -> Hand:
    """Unseen cards that beat this one, in suits that a seat still to play may hold."""
    lacking = [view.shown_out[seat] for seat in still_to_play(view)]
    return tuple(
        other
        for other in view.unseen
        if beats(other, card, view.trumps) and any(other.suit not in lacks for lacks in lacking)
    )


def higher_unseen(view: AnyView, card: Card) -> Hand:
    return tuple(other for other in of_suit(view.outstanding, card.suit) if other > card)


def trumps_held(view: AnyView) -> Hand:
    return of_suit(view.hand, view.trumps)


def sure_of_a_trick(view: View, move: Move) -> bool:
    """Whether a trick is won already, or by this move, or by trumps that it keeps."""
    trumps = move if isinstance(move, Suit) else view.trumps
    kept = sorted((card for card in of_suit(view.hand, trumps) if card != move), reverse=True)
    return (
        view.tricks_won[view.seat] > 0
        or (isinstance(move, Card) and move in winners(view) and not threats(view, move))
        # A higher trump can beat only one of them.
        or any(len(higher_unseen(view, card)) <= above for above, card in enumerate(kept))
    )


def sure_of_no_trick(view: View, move: Move) -> bool:
    """Whether a seat with no trick plays a card that is beaten already, and keeps no winner.

    A plain card with none left below it can win only if it is led. A seat with no trick never
    gets the lead, unless a dog passes it on.
    """
    if not isinstance(move, Card) or move in winners(view) or view.tricks_won[view.seat]:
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


def lowest_twin(view: AnyView, move: Move) -> Move:
    """The lowest card that this seat knows to be equal to this one."""
    # A card on the table that is beaten already can no longer come between two others.
    live = {*view.outstanding, view.best} if view.best else {*view.outstanding}
    return lowest_equal(move, view.hand, live)


def lowest_equal(move: Move, hand: Hand, live: Set[Card]) -> Move:
    """Two cards of a hand are equal when no card between them is `live` somewhere else."""
    if isinstance(move, Card):
        for card in [Card(rank, move.suit) for rank in range(move.rank - 1, 1, -1)]:
            if card in hand:
                move = card
            elif card in live:
                break
    return move
