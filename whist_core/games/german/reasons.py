"""Why a card makes sense in German Whist, in words that are true of the position."""

from collections.abc import Iterator

from whist_core.games.two_sided import reasons as sided
from whist_core.games.two_sided.rules import SidedView
from whist_core.rules.cards import Card, of_suit
from whist_core.rules.wording import the
from whist_core.strategy.coach.reasons import Reason
from whist_core.strategy.search.certainties import choices, lowest_twin, winners

NUDGES = sided.NUDGES | {
    "win-good-cards": "Look at the face-up card. Do you want it?",
    "lose-on-purpose": "Look at the face-up card. Do you want it?",
}
WORTH_WINNING = 12
"""The lowest face-up card to try for, trumps aside."""


def is_worth_winning(view: SidedView) -> bool:
    """A trump, an ace, a king or a queen."""
    card = view.turned
    return card is not None and (card.suit is view.trumps or card.rank >= WORTH_WINNING)


def for_a_prize(view: SidedView, card: Card) -> Iterator[Reason]:
    assert view.turned
    prize, name = f"The face-up {view.turned.label}", the([card])
    cards, able, held = choices(view), winners(view), of_suit(view.hand, card.suit)
    if is_worth_winning(view):
        is_top = lowest_twin(view, card) == lowest_twin(view, max(held))
        if view.best and card in able[:1]:
            yield "win-good-cards", f"{prize} is worth having. Play {name}, and it is yours."
        elif not view.best and is_top and max(held).rank >= sided.HIGH:
            yield "win-good-cards", f"{prize} is worth having. Lead {name} to try for it."
        return
    poor = f"{prize} is not a trump, ace, king or queen."
    is_spare = card == min(held) and card.suit is not view.trumps and card.rank < sided.HIGH
    if card not in able:
        if is_spare or card == cards[0]:
            yield "lose-on-purpose", f"{poor} Lose with {name}, and take the hidden card."
    elif not view.best and is_spare and not sided.is_sure(view, card):
        yield "lose-on-purpose", f"{poor} Lead {name}. If it loses, you take the hidden card."
    elif card == cards[0] and view.best:
        yield "lose-on-purpose", f"{poor} But you cannot lose this trick, so play low, with {name}."
    elif card == cards[0]:
        yield "lose-on-purpose", f"{poor} Lead {name}, the card you will miss least."
