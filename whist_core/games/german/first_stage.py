"""What each card is worth while the other hand is hidden: one trick is played, on many redeals."""

from collections.abc import Sequence
from random import Random

from whist_core.games.german.hand_value import HandValue
from whist_core.games.german.quick_steady import beats, reply
from whist_core.games.german.reasons import is_worth_winning
from whist_core.games.two_sided.players import layouts
from whist_core.games.two_sided.rules import SidedView
from whist_core.rules.cards import Card
from whist_core.strategy.search.card_sets import BIT, NO_CARD, WHOLE_SUIT, packed

REDEALS = 64


def estimated_tricks(view: SidedView, cards: Sequence[Card], rng: Random) -> dict[Card, float]:
    """The mean value of the hands after a steady reply and both draws.

    Every card meets the same redeals. A short deal hides the other hand even with no stock, and
    then this trick counts too.
    """
    assert view.trumps
    trumps, mine = WHOLE_SUIT[view.trumps], packed(view.hand)
    led, tries = BIT[view.best] if view.best else NO_CARD, not view.stock or is_worth_winning(view)
    value, totals = HandValue(trumps, max(view.stock - 2, 0)), dict.fromkeys(cards, 0.0)
    for hands, stock in layouts(view, REDEALS, rng):
        theirs, rest = packed(hands[1 - view.seat]), packed(stock[2:])
        face_up, face_down = packed(stock[:1]), packed(stock[1:2])
        for card in cards:
            played = BIT[card]
            answer = NO_CARD if led else reply(theirs, played, trumps, tries)
            won = beats(played, led, trumps) if led else not beats(answer, played, trumps)
            my_draw, their_draw = (face_up, face_down) if won else (face_down, face_up)
            later = value.tricks(mine ^ played | my_draw, theirs ^ answer | their_draw, rest, won)
            totals[card] += later + (won and not stock)
    return {card: total / REDEALS for card, total in totals.items()}
