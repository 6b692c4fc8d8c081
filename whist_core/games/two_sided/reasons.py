"""Why a card makes sense in Classic or German Whist, in words that are true of the position."""

from collections.abc import Iterator

from whist_core.games.classic.players import (
    partner_is_winning,
    partners_suit,
    rivals_may_have,
)
from whist_core.games.german.players import is_worth_winning
from whist_core.games.two_sided.leads import plain_suits
from whist_core.games.two_sided.rules import SidedView, side_of
from whist_core.rules.cards import Card, of_suit
from whist_core.rules.trick import beats
from whist_core.rules.wording import counted, the
from whist_core.strategy.coach import reasons
from whist_core.strategy.coach.reasons import Reason
from whist_core.strategy.search.certainties import (
    choices,
    higher_unseen,
    lowest_twin,
    still_to_play,
    trumps_held,
    winners,
)

NUDGES = reasons.NUDGES | {
    "partners-winner": "Look at who is winning this trick. Whose side are they on?",
    "help-partner": "Your partner is winning. Could the last player still beat that card?",
    "no-way-under": "Look at who is winning this trick. Which card will you miss least?",
    "exception": "The usual rule may not be best here. Think about the tricks still to come.",
    "second-hand-low": "You play second. Who still plays after you?",
    "third-hand-high": "You play third. Can you make it hard for the last player?",
    "return-suit": "Which suit did your partner lead first?",
    "long-suit": "Count your cards in each suit.",
    "win-good-cards": "Look at the face-up card. Do you want it?",
    "lose-on-purpose": "Look at the face-up card. Do you want it?",
}
HIGH = 11


def reason(view: SidedView, card: Card) -> Reason:
    """The kind and text of a reason for a card that the coach likes."""
    if len(view.legal_moves()) == 1:
        return next(reasons.for_forced_card(view, card))
    found = _for_a_prize(view, card) if view.stock else iter(())
    general = _for_following(view, card) if view.trick else _for_leading(view, card)
    return next(found, None) or next(general, reasons.tried(card))


def suited_to_the_prize(view: SidedView) -> list[Card]:
    """The cards that try for a good face-up card, or give up a poor one cheaply."""
    return [card for card in choices(view) if any(_for_a_prize(view, card))]


def _is_sure(view: SidedView, card: Card) -> bool:
    rivals = (seat for seat in still_to_play(view) if side_of(seat) != side_of(view.seat))
    return not any(beats(c, card, view.trumps) for seat in rivals for c in view.may_hold(seat))


def _sure_win(card: Card) -> Reason:
    unbeaten = f"The other side cannot beat {the([card])}"
    return "sure-win", f"{unbeaten}, so this trick is sure to be yours."


def _exception(usually: str, card: Card) -> Reason:
    return "exception", f"{usually} This time the coach does better with {the([card])}. Play it."


def _for_a_prize(view: SidedView, card: Card) -> Iterator[Reason]:
    assert view.turned
    prize, name = f"The face-up {view.turned.label}", the([card])
    cards, able, held = choices(view), winners(view), of_suit(view.hand, card.suit)
    if is_worth_winning(view):
        is_top = lowest_twin(view, card) == lowest_twin(view, max(held))
        if view.best and card in able[:1]:
            yield "win-good-cards", f"{prize} is worth having. Play {name}, and it is yours."
        elif not view.best and is_top and max(held).rank >= HIGH:
            yield "win-good-cards", f"{prize} is worth having. Lead {name} to try for it."
        return
    poor = f"{prize} is not a trump, ace, king or queen."
    is_spare = card == min(held) and card.suit is not view.trumps and card.rank < HIGH
    if card not in able:
        if is_spare or card == cards[0]:
            yield "lose-on-purpose", f"{poor} Lose with {name}, and take the hidden card."
    elif not view.best and is_spare and not _is_sure(view, card):
        yield "lose-on-purpose", f"{poor} Lead {name}. If it loses, you take the hidden card."
    elif card == cards[0] and view.best:
        yield "lose-on-purpose", f"{poor} But you cannot lose this trick, so play low, with {name}."
    elif card == cards[0]:
        yield "lose-on-purpose", f"{poor} Lead {name}, the card you will miss least."


def _for_following(view: SidedView, card: Card) -> Iterator[Reason]:
    assert view.best
    name, best, able = the([card]), the([view.best]), winners(view)
    is_lowest = card == min(of_suit(view.hand, card.suit))
    second = len(view.seats) == 4 and len(view.trick) == 1 and card.suit is view.led
    if card not in able:
        if partner_is_winning(view) and is_lowest:
            yield "partners-winner", f"Your partner is winning with {best}. Play low, with {name}."
        elif not able and is_lowest:
            yield "cannot-win", f"You cannot beat {best}, so let {name} go."
    elif partner_is_winning(view):
        yield _for_beating_partner(view, card)
    elif not still_to_play(view):
        if card == able[0]:
            yield "enough", f"You play last, so {name} is enough to win."
    elif second and not is_lowest:
        usually = "Second hand usually plays low."
        if _is_sure(view, card):
            yield "sure-win", f"{usually} {_sure_win(card)[1]}"
        yield _exception(usually, card)
    elif _is_sure(view, card):
        yield _sure_win(card)
    elif card.suit is not view.led:
        yield reasons.trumping(view, card)
    elif _is_third_hand_high(view, card):
        hard = f"No {card.suit.singular} of yours is harder to beat than {name}."
        yield "third-hand-high", f"Third hand high. {hard} Play it."
    if second and is_lowest:
        yield "second-hand-low", f"Second hand low: play {name}. Your partner plays last."
    if card in able:
        yield "beat", f"The {card.label} beats {best}."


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


def _for_leading(view: SidedView, card: Card) -> Iterator[Reason]:
    name, held = the([card]), of_suit(view.hand, card.suit)
    if card.suit is view.trumps and rivals_may_have(view, view.trumps) and held[1:]:
        yours = f"You have {counted(len(held), 'trump')}."
        yield "draw-trumps", f"{yours} Lead {name} to try to draw the other side's."
    if _is_sure(view, card):
        yield _sure_win(card)
    if card.suit is not view.trumps and not higher_unseen(view, card):
        yield reasons.top_of_suit(card)
    if len(view.seats) == 4 and card.suit is partners_suit(view):
        yield "return-suit", f"Your partner led {card.suit} first. Lead {name} back."
    if card.suit is not view.trumps and len(held) == len(plain_suits(view)[0]) > 2:
        aside = "Trumps aside, you" if trumps_held(view) else "You"
        yield "long-suit", f"{aside} have no suit longer than {card.suit}. Lead {name}."
    if reasons.empties_suit(view, card) and not view.stock:
        yield reasons.emptying_lead(card)
    if card.rank < HIGH <= (top := max(view.hand)).rank:
        yield "lead-low", f"Lead {name} now, and keep {the([top])} for a later trick."
