"""Why a card makes sense in any two-sided whist, in words that are true of the position."""

from collections.abc import Iterator

from whist_core.games.two_sided.leads import plain_suits
from whist_core.games.two_sided.rules import SidedView, side_of
from whist_core.rules.cards import Card, Suit, of_suit
from whist_core.rules.trick import beats
from whist_core.rules.wording import counted, the
from whist_core.strategy.coach import reasons
from whist_core.strategy.coach.reasons import Reason
from whist_core.strategy.search.certainties import (
    higher_unseen,
    still_to_play,
    trumps_held,
    winners,
)

NUDGES = reasons.NUDGES | {
    "long-suit": "Count your cards in each suit.",
    "exception": "The usual rule may not be best here. Think about the tricks still to come.",
}
HIGH = 11


def rivals_may_have(view: SidedView, suit: Suit | None) -> bool:
    rivals = view.seats[1 - view.seat % 2 :: 2]
    return any(of_suit(view.may_hold(seat), suit) for seat in rivals)


def rivals_to_play(view: SidedView) -> list[int]:
    return [seat for seat in still_to_play(view) if side_of(seat) != side_of(view.seat)]


def is_sure(view: SidedView, card: Card) -> bool:
    rivals = rivals_to_play(view)
    return not any(beats(c, card, view.trumps) for seat in rivals for c in view.may_hold(seat))


def sure_win(card: Card) -> Reason:
    unbeaten = f"The other side cannot beat {the([card])}"
    return "sure-win", f"{unbeaten}, so this trick is sure to be yours."


def for_following(view: SidedView, card: Card) -> Iterator[Reason]:
    assert view.best
    name, best, able = the([card]), the([view.best]), winners(view)
    if not able and card == min(of_suit(view.hand, card.suit)):
        yield "cannot-win", f"You cannot beat {best}, so let {name} go."
    if card in able[:1] and not still_to_play(view):
        yield "enough", f"You play last, so {name} is enough to win."
    if card in able:
        yield "beat", f"The {card.label} beats {best}."


def for_leading(view: SidedView, card: Card, partners: Suit | None = None) -> Iterator[Reason]:
    """`partners` is the first suit that a partner led, if there is one."""
    name, held = the([card]), of_suit(view.hand, card.suit)
    if card.suit is view.trumps and rivals_may_have(view, view.trumps) and held[1:]:
        yours = f"You have {counted(len(held), 'trump')}."
        yield "draw-trumps", f"{yours} Lead {name} to try to draw the other side's."
    if is_sure(view, card):
        yield sure_win(card)
    if card.suit is not view.trumps and not higher_unseen(view, card):
        yield reasons.top_of_suit(card)
    if card.suit is partners:
        yield "return-suit", f"Your partner led {card.suit} first. Lead {name} back."
    if card.suit is not view.trumps and len(held) == len(plain_suits(view)[0]) > 2:
        aside = "Trumps aside, you" if trumps_held(view) else "You"
        yield "long-suit", f"{aside} have no suit longer than {card.suit}. Lead {name}."
    if reasons.empties_suit(view, card) and not view.stock:
        yield reasons.emptying_lead(card)
    if card.rank < HIGH <= (top := max(view.hand)).rank:
        yield "lead-low", f"Lead {name} now, and keep {the([top])} for a later trick."
