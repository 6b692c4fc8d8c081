"""Why a card makes sense in Classic or German Whist, in words that are true of the position."""

from collections.abc import Iterator

from whist_core.rules.cards import Card, of_suit
from whist_core.rules.trick import beats
from whist_core.rules.two_sides import SidedView, side_of
from whist_core.rules.wording import counted, the
from whist_core.strategy.coach import reasons
from whist_core.strategy.coach.reasons import Reason
from whist_core.strategy.players.classic_steady import (
    partner_is_winning,
    partners_suit,
    rivals_may_have,
)
from whist_core.strategy.players.german_steady import is_worth_winning
from whist_core.strategy.players.maxims import plain_suits
from whist_core.strategy.search.certainties import (
    higher_unseen,
    lowest_twin,
    still_to_play,
    trumps_held,
    winners,
)

NUDGES = reasons.NUDGES | {
    "partners-winner": "Look at who is winning this trick. Whose side are they on?",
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


def _is_sure(view: SidedView, card: Card) -> bool:
    rivals = (seat for seat in still_to_play(view) if side_of(seat) != side_of(view.seat))
    return not any(beats(c, card, view.trumps) for seat in rivals for c in view.may_hold(seat))


def _sure_win(card: Card) -> Reason:
    unbeaten = f"The other side cannot beat {the([card])}"
    return "sure-win", f"{unbeaten}, so this trick is sure to be yours."


def _for_a_prize(view: SidedView, card: Card) -> Iterator[Reason]:
    assert view.turned
    prize, name, wins = f"The face-up {view.turned.label}", the([card]), card in winners(view)
    if is_worth_winning(view):
        if view.best and wins:
            yield "win-good-cards", f"{prize} is worth having. Play {name}, and it is yours."
        elif wins and card.rank >= HIGH:
            yield "win-good-cards", f"{prize} is worth having. Lead {name} to try for it."
        return
    poor = f"{prize} is not a trump, ace, king or queen."
    if not wins:
        yield "lose-on-purpose", f"{poor} Lose with {name}, and take the hidden card."
    elif not view.best and card.rank < HIGH and not _is_sure(view, card):
        yield "lose-on-purpose", f"{poor} Lead {name}. If it loses, you take the hidden card."


def _for_following(view: SidedView, card: Card) -> Iterator[Reason]:
    assert view.best
    name, best, able = the([card]), the([view.best]), winners(view)
    is_lowest = card == min(of_suit(view.hand, card.suit))
    second, third = (len(view.seats) == 4 and len(view.trick) == before for before in (1, 2))
    if card not in able:
        if partner_is_winning(view) and is_lowest:
            yield "partners-winner", f"Your partner is winning with {best}. Play low, with {name}."
        elif not able and is_lowest:
            yield "cannot-win", f"You cannot beat {best}, so let {name} go."
    elif not still_to_play(view):
        if card == able[0] and not partner_is_winning(view):
            yield "enough", f"You play last, so {name} is enough to win."
    elif _is_sure(view, card):
        yield _sure_win(card)
    elif card.suit is not view.led:
        yield reasons.trumping(view, card)
    elif third and lowest_twin(view, able[-1]) == lowest_twin(view, card):
        hard = f"No {card.suit.singular} of yours is harder to beat than {name}."
        yield "third-hand-high", f"Third hand high. {hard} Play it."
    if second and card.suit is view.led and is_lowest:
        yield "second-hand-low", f"Second hand low: play {name}. Your partner plays last."
    if card in able and not partner_is_winning(view):
        yield "beat", f"The {card.label} beats {best}."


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
