"""What one card has that another lacks, as far as the cards in sight show.

Each reason is a clause about the better card. It names the other only in words, such as "your ace".
"""

from collections.abc import Iterator

from whist_core.games.two_sided.reasons import HIGH, is_sure, rivals_may_have, rivals_to_play
from whist_core.games.two_sided.rules import SidedView, side_of
from whist_core.rules.cards import RANK_NAMES, Card, Suit, of_suit
from whist_core.rules.trick import beats, cost, suit_led, winning_seat
from whist_core.rules.wording import counted, the
from whist_core.strategy.coach.reasons import empties_suit
from whist_core.strategy.search.certainties import (
    higher_unseen,
    lowest_twin,
    still_to_play,
    trumps_held,
    winners,
)

MANY_TRUMPS = 4
TEN = 10


def merits(view: SidedView, card: Card, other: Card) -> Iterator[str]:
    """The true reasons to prefer the card, the most telling first."""
    if view.stock:
        yield from _for_the_face_up_card(view, card, other)
    elif view.trick:
        yield from _for_following(view, card, other)
    else:
        yield from _for_leading(view, card, other)
    yield from _for_what_is_kept(view, card, other)


def _for_the_face_up_card(view: SidedView, card: Card, other: Card) -> Iterator[str]:
    assert view.turned
    prize, able = f"the face-up {view.turned.label}", winners(view)
    if view.trick and card in able and other not in able:
        yield f"it wins {prize}"
    if other.suit is view.trumps is not card.suit and other in able:
        yield f"your trump is too good to spend on {prize}"
    if _is_dear(view, other) and _is_cheaper(view, card, other):
        yield f"it keeps your {_in_words(view, other)} for the tricks that count"
    if view.trick and other in able and card not in able:
        yield "it loses this trick, so you take the hidden card"
    if not view.trick and card.rank >= TEN and _beaten_by(view, card) < _beaten_by(view, other):
        yield f"it is harder to beat, so you may win {prize}"
    if (
        not view.trick
        and card.suit is view.trumps is not other.suit
        and rivals_may_have(view, view.trumps)
    ):
        yield "it may draw the other side's trumps"


def _for_leading(view: SidedView, card: Card, other: Card) -> Iterator[str]:
    suit, trumps, is_new_suit = card.suit, len(trumps_held(view)), card.suit is not other.suit
    draws = suit is view.trumps and is_new_suit and rivals_may_have(view, view.trumps)
    if draws and trumps >= MANY_TRUMPS:
        yield f"you have {counted(trumps, 'trump')}, so try to draw the other side's"
    if is_sure(view, card) and not is_sure(view, other):
        yield "the other side cannot beat it"
    if is_new_suit and any(_may_trump(view, seat, suit) for seat in _partners(view)):
        yield f"your partner has no {suit}, and may trump it"
    if _may_be_trumped(view, other.suit) and not _may_be_trumped(view, suit):
        yield f"the other side may trump {other.suit}"
    if suit is not view.trumps and not higher_unseen(view, card) and higher_unseen(view, other):
        yield f"it is the top {suit.singular}, so use it before it can be trumped"
    if _heads_a_run(view, card) and not _heads_a_run(view, other):
        yield "it is in a run of high cards, so it is hard to beat cheaply"
    partners_leads = [suit_led(t.plays) for t in view.tricks if t.plays[0].seat in _partners(view)]
    if suit in partners_leads and other.suit not in partners_leads:
        yield f"your partner has led {suit}"
    if is_new_suit and empties_suit(view, card):
        yield _to_trump_later(suit)
    top = max(of_suit(view.hand, other.suit))
    if is_new_suit and top.rank >= HIGH and higher_unseen(view, top):
        yield f"your {top.name} is safer if others lead that suit"
    if draws:
        yield "it may draw the other side's trumps"
    if _held(view, card) > _held(view, other) and suit is not view.trumps:
        yield f"you have more {suit} than {other.suit}"


def _for_following(view: SidedView, card: Card, other: Card) -> Iterator[str]:
    assert view.best and view.led
    able, after = winners(view), still_to_play(view)
    is_partners = winning_seat(view.trick, view.trumps) in _partners(view)
    if card not in able or (other in able and _is_cheaper(view, card, other)):
        if _is_cheaper(view, card, other) and other.suit is view.led:
            if _may_be_trumped(view, view.led):
                yield f"the next player has no {view.led}, and may trump"
            if card in able and _is_dear(view, other):
                yield f"it beats {the([view.best])} too, and keeps your {_in_words(view, other)}"
        return
    if is_partners and is_sure(view, view.best):
        yield "it wins the trick, so you choose the next lead"
    elif is_sure(view, card) and not (other in able and is_sure(view, other)):
        yield "it makes sure of this trick"
    elif card.suit is not view.led and other not in able:
        yield "it trumps this trick"
    elif other not in able and not higher_unseen(view, card):
        yield "only a trump can beat it"
    elif other not in able and view.best.rank >= TEN and not is_partners and len(after) == 2:
        yield "it covers a high card, which may make a lower one a winner"
    elif other not in able and _heads_a_run(view, card):
        yield "it is in a run of high cards, so it is hard to beat cheaply"
    elif after and (other not in able or _beaten_by(view, card) < _beaten_by(view, other)):
        yield "it is harder for the next player to beat"


def _for_what_is_kept(view: SidedView, card: Card, other: Card) -> Iterator[str]:
    suit = of_suit(view.hand, other.suit)
    top, is_new_suit = max(suit), card.suit is not other.suit
    needs_every_guard = len(higher_unseen(view, top)) == len(suit) - 1 > 0
    if is_new_suit and other != top and top.rank >= HIGH and needs_every_guard:
        yield f"it keeps a guard for your {top.name}"
    if _is_dear(view, other) and _is_cheaper(view, card, other):
        yield f"it keeps your {_in_words(view, other)} for later"
    if is_new_suit and empties_suit(view, card) and not view.stock:
        yield _to_trump_later(card.suit)
    if _held(view, card) < _held(view, other):
        yield f"it keeps your {other.suit}, which are longer"


def _to_trump_later(suit: Suit) -> str:
    return f"it is your only {suit.singular}, so you may trump {suit} later"


def _partners(view: SidedView) -> list[int]:
    return [seat for seat in view.seats[side_of(view.seat) :: 2] if seat != view.seat]


def _may_trump(view: SidedView, seat: int, suit: Suit) -> bool:
    """Whether it is known to have none of the suit, and not known to have no trumps."""
    cards = view.may_hold(seat)
    return not of_suit(cards, suit) and bool(of_suit(cards, view.trumps))


def _may_be_trumped(view: SidedView, suit: Suit) -> bool:
    return any(_may_trump(view, seat, suit) for seat in rivals_to_play(view))


def _heads_a_run(view: SidedView, card: Card) -> bool:
    """Whether it is one of two or more equal cards at the top of its suit, all ten or higher."""
    run = lowest_twin(view, max(of_suit(view.hand, card.suit)))
    high = [each for each in of_suit(view.hand, card.suit) if each >= run and each.rank >= TEN]
    return card in high and len(high) > 1


def _beaten_by(view: SidedView, card: Card) -> int:
    held = (each for each in view.outstanding if not (view.stock and each == view.turned))
    return sum(beats(each, card, view.trumps) for each in held)


def _held(view: SidedView, card: Card) -> int:
    return len(of_suit(view.hand, card.suit))


def _is_cheaper(view: SidedView, card: Card, other: Card) -> bool:
    return cost(card, view.trumps) < cost(other, view.trumps)


def _is_dear(view: SidedView, card: Card) -> bool:
    return card.suit is view.trumps or card.rank >= TEN


def _in_words(view: SidedView, card: Card) -> str:
    return "trump" if card.suit is view.trumps and card.rank < HIGH else RANK_NAMES[card.rank]
