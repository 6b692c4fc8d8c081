"""How the search expects each seat to play. No policy looks at another seat's cards."""

from collections.abc import Iterable

from whist_core.games.knockout.rules.view import View
from whist_core.games.knockout.search.playout import Order, Policy
from whist_core.rules.cards import PACK, Card, Move, Suit, of_suit
from whist_core.rules.trick import by_cost
from whist_core.strategy.search.certainties import higher_unseen
from whist_core.strategy.search.parallel_deals import PLACE

_RISK_OF_A_TRUMP = 6
"""A suit that somebody may trump is as risky as one with this many higher cards still unseen."""


def steady_policy(trumps: Suit | None) -> Policy:
    """How the steady player plays."""
    cheapest = _order(by_cost(PACK, trumps))
    return Policy(cheapest[::-1], cheapest, cheapest, cheapest)


def first_of(order: Order) -> Policy:
    """Play the first legal card in this order, win or lose."""
    return Policy(order, (), (), order)


def making(move: Move) -> Policy:
    return first_of([PLACE[move]] if isinstance(move, Card) else [])


def or_knock(policy: Policy) -> Policy:
    """This policy for a dog that may knock, and does so when its card cannot win."""
    return policy._replace(lose=())


def plans(view: View, trumps: Suit | None) -> list[Policy]:
    """A few ways for the searching seat to play the rest of its hand."""
    if view.seat in view.dogs:
        card = _order(view.hand)
        return [Policy(card, card, card, card), Policy((), (), card, card)]
    others = [lacks for seat, lacks in enumerate(view.shown_out) if seat != view.seat]

    def promise(card: Card) -> tuple[int, int, Card]:
        trumped = trumps and any(card.suit in lacks and trumps not in lacks for lacks in others)
        left = len(of_suit(view.unseen, card.suit))
        risk = len(higher_unseen(view, card)) + (_RISK_OF_A_TRUMP if trumped else 0)
        return -risk, left, card

    def worth_keeping(card: Card) -> tuple[bool, int]:
        is_top = len(higher_unseen(view, card)) < 2
        return is_top, 0 if is_top else len(of_suit(view.hand, card.suit))

    plain = sorted((card for card in view.hand if card.suit is not trumps), key=promise)
    low, short_first = _order(plain), _order(sorted(plain, key=worth_keeping))
    low_trumps = _order(sorted(of_suit(view.hand, trumps)))
    cheapest, plain_winners = low + low_trumps, low[::-1] + low_trumps
    # Draw trumps; or keep the best until last; or cash plain cards and empty a suit, to trump it.
    ways = [
        (cheapest[::-1], cheapest),
        (cheapest, cheapest),
        (plain_winners, short_first + low_trumps),
    ]
    distinct = dict.fromkeys((tuple(lead), tuple(lose)) for lead, lose in ways)
    return [Policy(lead, plain_winners, cheapest, lose) for lead, lose in distinct]


def _order(cards: Iterable[Card]) -> list[int]:
    return [PLACE[card] for card in cards]
