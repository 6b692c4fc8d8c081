"""Classic Whist's steady player, which goes by the maxims of lesson 12."""

from whist_core.games.classic.rules import partner_of
from whist_core.games.two_sided.leads import Advice, lead_in, long_lead
from whist_core.games.two_sided.rules import SidedView
from whist_core.rules.cards import Suit, of_suit
from whist_core.rules.trick import cards_in, suit_led, winning_seat
from whist_core.strategy.search.certainties import (
    choices,
    higher_unseen,
    lowest_twin,
    trumps_held,
    winners,
)

TRUMPS_TO_DRAW_WITH = 5


def advice(view: SidedView, breaking: str = "") -> Advice:
    """A player who is `breaking` one maxim does the opposite, or what comes next without it."""
    return _follow(view, breaking) if view.trick else _lead(view, breaking)


def partners_suit(view: SidedView) -> Suit | None:
    """The first suit that the partner led."""
    leads = (plays for plays, _ in view.tricks if plays[0].seat == partner_of(view.seat))
    return suit_led(next(leads, ()))


def partner_is_winning(view: SidedView) -> bool:
    return winning_seat(view.trick, view.trumps) == partner_of(view.seat)


def rivals_may_have(view: SidedView, suit: Suit | None) -> bool:
    rivals = view.seats[1 - view.seat % 2 :: 2]
    return any(of_suit(view.may_hold(seat), suit) for seat in rivals)


def _lead(view: SidedView, breaking: str) -> Advice:
    own = cards_in(tuple(play for play in view.plays if play.seat == view.seat))
    long = len(of_suit((*view.hand, *own), view.trumps)) >= TRUMPS_TO_DRAW_WITH
    draws = long and trumps_held(view) and rivals_may_have(view, view.trumps)
    if view.trumps and draws and breaking != "draw-trumps":
        return Advice(lead_in(view, view.trumps), "draw-trumps")
    suit = partners_suit(view)
    if suit and of_suit(view.hand, suit) and breaking != "return-suit":
        return Advice(lead_in(view, suit), "return-suit")
    return Advice(choices(view)[-1] if breaking == "long-suit" else long_lead(view), "long-suit")


def _follow(view: SidedView, breaking: str) -> Advice:
    cards, able, place = choices(view), winners(view), len(view.trick) + 1
    low, follows = cards[0], cards[0].suit is view.led
    assert view.best
    if not able:
        return Advice(low)
    if partner_is_winning(view) and (place == 4 or not higher_unseen(view, view.best)):
        return Advice(able[0] if breaking == "partners-winner" else low, "partners-winner")
    if place == 4 or not follows:
        return Advice(able[0])
    twin = lowest_twin(view, able[-1])
    high = next(card for card in able if card in (twin, able[-1]))
    if place == 2:
        return Advice(high if breaking == "second-hand-low" else low, "second-hand-low")
    return Advice(low if breaking == "third-hand-high" else high, "third-hand-high")
