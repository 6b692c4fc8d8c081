"""Why a move makes sense in Knockout Whist, in words that are true of the position."""

from collections.abc import Iterator

from whist_core.games.knockout.rules.view import View
from whist_core.games.knockout.search.certainties import threats
from whist_core.rules.cards import SUITS, Card, Move, Suit, of_suit
from whist_core.rules.wording import counted, the
from whist_core.strategy.coach import reasons
from whist_core.strategy.coach.reasons import Reason
from whist_core.strategy.search.certainties import (
    choices,
    higher_unseen,
    still_to_play,
    trumps_held,
    winners,
)

NUDGES = reasons.NUDGES | {
    "dog-must-play": "This is the last trick. May a dog still knock?",
    "call-longest": "Count your cards in each suit.",
    "call-highest": "Count your cards in each suit, then look at how high they are.",
    "call-small": "Which cards need the help of being trumps, and which might win anyway?",
    "knock-cannot-win": "Could your card beat the one that is winning?",
    "dog-chance": "You need just one trick. Will a better chance come?",
    "knock-wait": "You need just one trick. Will a better chance come?",
}

FEW = 4
"""The most higher cards that a reason may call "only" so many."""


def reasons_for(view: View, move: Move) -> Iterator[Reason]:
    if isinstance(move, Suit):
        yield from _for_call(view, move)
    elif not isinstance(move, Card):
        yield from _for_knock(view)
    elif move in winners(view):
        yield from _for_winner(view, move)
    elif view.seat not in view.dogs:
        yield from _for_loser(view, move)


def _for_call(view: View, suit: Suit) -> Iterator[Reason]:
    held = of_suit(view.hand, suit)
    others = [of_suit(view.hand, other) for other in SUITS if other is not suit]
    rivals = [card for cards in others if len(cards) >= len(held) for card in cards]
    if len(view.hand) == len(held) == 1:
        yield "call-longest", f"Call {suit}, and your only card becomes a trump."
    elif not rivals:
        yield "call-longest", f"You have more {suit} than any other suit, so call {suit}."
    elif held and max(held).rank > (rival := max(rivals)).rank:
        more = "more" if len(of_suit(view.hand, rival.suit)) > len(held) else "just as many"
        higher = f"{the([max(held)])} is higher than any of them"
        yield "call-highest", f"Call {suit}. You have {more} {rival.suit}, but {higher}."
    elif held and (top := max(view.hand)).rank > max(10, max(held).rank):
        anyway = f"Your {top.label} may win even without being a trump."
        yield "call-small", f"{anyway} Call {suit}, to make your {suit} strong too."


def _for_knock(view: View) -> Iterator[Reason]:
    card = view.hand[0]
    if view.best and not winners(view):
        beaten = f"Your {card.label} cannot beat {the([view.best])}"
        yield "knock-cannot-win", f"{beaten}, so knock and keep it for later."
    elif threats(view, card):
        risk = f"Somebody after you might beat your {card.label}."
        yield "knock-wait", f"{risk} Knock, and hope for a better chance."


def _for_winner(view: View, card: Card) -> Iterator[Reason]:
    best, able, name = view.best, winners(view), the([card])
    keep = f" Keep {the(able[-1:])}." if best and card == able[0] != able[-1] else ""
    if not still_to_play(view) and card == able[0]:
        yield "enough", f"You play last, so {name} is enough to win.{keep}"
    elif not threats(view, card):
        if not best or all(threats(view, cheaper) for cheaper in able[: able.index(card)]):
            yield "sure-win", f"Nobody after you can beat {name}, so it is sure to win this trick."
    elif card.suit is not view.trumps and not higher_unseen(view, card):
        yield reasons.top_of_suit(card)
    elif view.seat in view.dogs:
        chance = f"beats {the([best])}" if best else "could win if you lead it"
        yield "dog-chance", f"Your {card.label} {chance}. Play it, as a better chance may not come."
    elif not best:
        yield from _for_lead(view, card)
    elif card.suit is not view.led:
        yield reasons.trumping(view, card)
    elif card == able[-1] != able[0]:
        highest = f"It is your highest {card.suit.singular}, so it is the hardest to beat."
        yield "play-high", f"The {card.label} beats {the([best])}. {highest}"
    else:
        yield "beat", f"The {card.label} beats {the([best])}, so it might win this trick.{keep}"


def _for_lead(view: View, card: Card) -> Iterator[Reason]:
    cards, name = choices(view), the([card])
    plain = [other.rank for other in cards if other.suit is not view.trumps]
    apart = " that is not a trump" if trumps_held(view) else ""
    higher = len(higher_unseen(view, card))
    noun = "trump" if card.suit is view.trumps else card.suit.singular
    beaten = f"The others could have only {counted(higher, noun)} higher than it."
    if card.suit is view.trumps:
        draw = f"Lead {name} to try to draw trumps out of the other hands."
        if left := len(trumps_held(view)) - 1:
            yield "draw-trumps", f"{draw} You will still have {counted(left, 'trump')}."
        elif higher <= FEW:
            yield "lead-trump", f"Lead {name}, your one trump. {beaten}"
        else:
            yield "draw-trumps", f"{draw} That would make your other cards safer."
    elif reasons.empties_suit(view, card):
        yield reasons.emptying_lead(card)
    elif card.rank == max(plain) and higher <= FEW:
        yield "lead-high", f"Lead {name}, your highest card{apart}. {beaten}"
    elif card.rank < cards[-1].rank or trumps_held(view):
        yield "lead-low", f"Lead {name} now, and keep {the(cards[-1:])} for a later trick."


def _for_loser(view: View, card: Card) -> Iterator[Reason]:
    cards, name = choices(view), the([card])
    if able := winners(view):
        risk = f"Somebody after you might beat your {able[-1].label}. "
        save = f"Play {name}, and save {the(able[-1:])} for a later trick."
        yield "save", risk + save if threats(view, able[-1]) else save
    elif card.rank == cards[0].rank and (card == cards[0] or card.suit is not view.trumps):
        if card.suit is view.led:
            play = f"play your lowest {card.suit.singular}, {name}"
        else:
            play = f"throw away {name} and keep your other {'cards' if cards[2:] else 'card'}"
        yield "cannot-win", f"You cannot win this trick, so {play}."
    elif reasons.empties_suit(view, card):
        throw = f"You cannot win this trick, so throw away your only {card.suit.singular}, {name}."
        yield "empty-suit", f"{throw} {reasons.then_trump(card)}"
