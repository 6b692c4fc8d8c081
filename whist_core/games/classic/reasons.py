"""Why a card makes sense with a partner at the table, in words that are true of the position."""

from collections.abc import Iterator

from whist_core.games.classic.rules import partner_of
from whist_core.games.two_sided import reasons as sided
from whist_core.games.two_sided.rules import SidedView
from whist_core.rules.cards import Card, Suit, of_suit
from whist_core.rules.trick import beats, suit_led, winning_seat
from whist_core.rules.wording import the
from whist_core.strategy.coach.reasons import Reason, trumping
from whist_core.strategy.search.certainties import choices, lowest_twin, still_to_play, winners

NUDGES = sided.NUDGES | {
    "partners-winner": "Look at who is winning this trick. Whose side are they on?",
    "help-partner": "Your partner is winning. Could the last player still beat that card?",
    "no-way-under": "Look at who is winning this trick. Which card will you miss least?",
    "second-hand-low": "You play second. Who still plays after you?",
    "third-hand-high": "You play third. Can you make it hard for the last player?",
    "return-suit": "Which suit did your partner lead first?",
}


def partners_suit(view: SidedView) -> Suit | None:
    """The first suit that the partner led."""
    leads = (plays for plays, _ in view.tricks if plays[0].seat == partner_of(view.seat))
    return suit_led(next(leads, ()))


def partner_is_winning(view: SidedView) -> bool:
    return winning_seat(view.trick, view.trumps) == partner_of(view.seat)


def reasons_for(view: SidedView, move: Card) -> Iterator[Reason]:
    if view.trick:
        yield from _for_place(view, move)
        yield from sided.for_following(view, move)
    else:
        yield from sided.for_leading(view, move, partners_suit(view))


def _for_place(view: SidedView, card: Card) -> Iterator[Reason]:
    """Reasons that come from playing second or third, or after a partner who is winning."""
    assert view.best
    name, best, able = the([card]), the([view.best]), winners(view)
    is_lowest = card == min(of_suit(view.hand, card.suit))
    second = len(view.trick) == 1 and card.suit is view.led
    if partner_is_winning(view):
        if card in able:
            yield _for_beating_partner(view, card)
        elif is_lowest:
            yield "partners-winner", f"Your partner is winning with {best}. Play low, with {name}."
    elif card in able and still_to_play(view):
        usually, is_sure = "Second hand usually plays low.", sided.is_sure(view, card)
        if second and not is_lowest:
            sure = "sure-win", f"{usually} {sided.sure_win(card)[1]}"
            yield sure if is_sure else _exception(usually, card)
        elif is_sure:
            yield sided.sure_win(card)
        elif card.suit is not view.led:
            yield trumping(view, card)
        elif _is_third_hand_high(view, card):
            hard = f"No {card.suit.singular} of yours is harder to beat than {name}."
            yield "third-hand-high", f"Third hand high. {hard} Play it."
    if second and is_lowest and able:
        yield "second-hand-low", f"Second hand low: play {name}. Your partner plays last."


def _is_third_hand_high(view: SidedView, card: Card) -> bool:
    is_top = lowest_twin(view, winners(view)[-1]) == lowest_twin(view, card)
    return len(view.trick) == 2 and card.suit is view.led and is_top


def _for_beating_partner(view: SidedView, card: Card) -> Reason:
    """It always says whose card is being beaten, and why."""
    assert view.best
    name, winning = the([card]), f"Your partner is winning with {the([view.best])}"
    helps, risk = _shuts_out_a_threat(view, card), f"{winning}, but the last player might beat it."
    if helps and _is_third_hand_high(view, card):
        return "third-hand-high", f"{risk} Third hand high: play {name}."
    if card == choices(view)[0]:
        return "no-way-under", f"{winning}, but all your choices beat it. Play low, with {name}."
    if helps:
        return "help-partner", f"{risk} {'Play' if card.suit is view.led else 'Trump with'} {name}."
    return _exception(f"{winning}, so you would usually play low.", card)


def _shuts_out_a_threat(view: SidedView, card: Card) -> bool:
    """Whether this card beats one that the last player might play on the partner's.

    A trump is a threat only from a player who is known to have none of the suit led.
    """
    assert view.best
    return any(
        beats(threat, view.best, view.trumps) and beats(card, threat, view.trumps)
        for seat in still_to_play(view)
        for threat in of_suit(view.may_hold(seat), view.led) or view.may_hold(seat)
    )


def _exception(usually: str, card: Card) -> Reason:
    return "exception", f"{usually} This time the coach does better with {the([card])}. Play it."
