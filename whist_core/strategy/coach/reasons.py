"""Why a move makes sense, in words that are true of the position."""

from collections.abc import Iterator

from whist_core.games.knockout.rules.view import View
from whist_core.rules.cards import SUITS, Card, Move, Suit, of_suit
from whist_core.rules.view import AnyView
from whist_core.rules.wording import counted, sentence, the
from whist_core.strategy.search.certainties import (
    choices,
    higher_unseen,
    still_to_play,
    threats,
    trumps_held,
    winners,
)

NUDGES = {
    "last-card": "Count your cards. Is there anything to choose?",
    "dog-must-play": "This is the last trick. May a dog still knock?",
    "must-follow": "Look at the suit that was led. Which cards may you play?",
    "call-longest": "Count your cards in each suit.",
    "call-highest": "Count your cards in each suit, then look at how high they are.",
    "call-small": "Which cards need the help of being trumps, and which might win anyway?",
    "enough": "You play last. What is the least that wins this trick?",
    "sure-win": "Is there a card that nobody can beat?",
    "knock-cannot-win": "Could your card beat the one that is winning?",
    "cannot-win": "Can you win this trick? If not, which card will you miss least?",
    "top-of-suit": "Think about which high cards the others could still have.",
    "trump": "You cannot follow suit. What does that let you do?",
    "dog-chance": "You need just one trick. Will a better chance come?",
    "knock-wait": "You need just one trick. Will a better chance come?",
    "play-high": "Others play after you. How can you make it hard for them?",
    "beat": "Can you beat the card that is winning?",
    "draw-trumps": "Count your trumps. Could you make the others use up theirs?",
    "empty-suit": "You can only trump a suit once you have run out of it.",
    "lead-high": "Which card has a good chance without using a trump?",
    "lead-trump": "You lead. Which card is the hardest to beat?",
    "lead-low": "You do not have to win this trick. What is worth keeping?",
    "save": "You do not have to win this trick. What is worth keeping?",
    "tried": "No simple rule fits here. Think about the tricks still to come.",
}
"""Each kind of reason, simplest first, with the nudge that leads up to it."""

ONLY_DESCRIBE = {"enough", "sure-win", "top-of-suit", "trump", "play-high", "beat", "tried"}
"""The kinds of reason that say what a move does, without saying to make it."""

FEW = 4
"""The most higher cards that a reason may call "only" so many."""

Reason = tuple[str, str]


def reason(view: View, move: Move) -> Reason:
    """The kind and text of the simplest reason for a move that the coach likes."""
    if isinstance(move, Suit):
        found = _for_call(view, move)
    elif not isinstance(move, Card):
        found = _for_knock(view)
    elif len(view.legal_moves()) == 1:
        found = _for_forced(view, move)
    elif move in winners(view):
        found = _for_winner(view, move)
    else:
        found = iter(()) if view.seat in view.dogs else _for_loser(view, move)
    return next(found, tried(move))


def tried(move: Move) -> Reason:
    text = f"Of all your choices, {doing(move)} does about the best when the coach tries them."
    return "tried", text


def as_advice(move: Move, kind: str, text: str) -> str:
    """A reason that says what to do, once."""
    if kind not in ONLY_DESCRIBE:
        return text
    if isinstance(move, Card):
        return f"Play {the([move])}. {text}"
    return f"Call {move}. {text}" if isinstance(move, Suit) else f"Knock. {text}"


def doing(move: Move) -> str:
    """Such as "the 9♥", "calling hearts" or "knocking"."""
    if isinstance(move, Card):
        return the([move])
    return f"calling {move}" if isinstance(move, Suit) else "knocking"


def did(move: Move) -> str:
    """Such as "played the 9♥", "called hearts" or "knocked"."""
    if isinstance(move, Card):
        return f"played {the([move])}"
    return f"called {move}" if isinstance(move, Suit) else "knocked"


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


def _for_forced(view: View, card: Card) -> Iterator[Reason]:
    if view.seat in view.dogs:
        yield "dog-must-play", f"A dog cannot knock in the last trick, so play {the([card])}."
    else:
        yield from for_forced_card(view, card)


def for_forced_card(view: AnyView, card: Card) -> Iterator[Reason]:
    if len(view.hand) == 1:
        yield "last-card", f"The {card.label} is your last card, so you must play it."
    else:
        only = f"{the([card])} is your only {card.suit.singular}"
        yield "must-follow", f"{sentence(card.suit)} were led and {only}, so you must play it."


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
        yield top_of_suit(card)
    elif view.seat in view.dogs:
        chance = f"beats {the([best])}" if best else "could win if you lead it"
        yield "dog-chance", f"Your {card.label} {chance}. Play it, as a better chance may not come."
    elif not best:
        yield from _for_lead(view, card)
    elif card.suit is not view.led:
        yield trumping(view, card)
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
    elif empties_suit(view, card):
        yield emptying_lead(card)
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
    elif empties_suit(view, card):
        throw = f"You cannot win this trick, so throw away your only {card.suit.singular}, {name}."
        yield "empty-suit", f"{throw} {_then_trump(card)}"


def empties_suit(view: AnyView, card: Card) -> bool:
    alone = of_suit(view.hand, card.suit) == (card,)
    return alone and card.suit is not view.trumps and bool(trumps_held(view))


def emptying_lead(card: Card) -> Reason:
    return "empty-suit", f"Lead {the([card])}, your only {card.suit.singular}. {_then_trump(card)}"


def top_of_suit(card: Card) -> Reason:
    higher = f"Nobody else has a {card.suit.singular} higher than {the([card])}"
    return "top-of-suit", f"{higher}, so only a trump can beat it."


def trumping(view: AnyView, card: Card) -> Reason:
    assert view.best
    may = f"You have no {view.led}, so you may trump."
    return "trump", f"{may} The {card.label} beats {the([view.best])}."


def _then_trump(card: Card) -> str:
    return f"Then you may trump if somebody leads {card.suit}."
