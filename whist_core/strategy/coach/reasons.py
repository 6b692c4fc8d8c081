"""Reasons for a move that hold in any whist. Each game's folder adds its own."""

from dataclasses import dataclass

from whist_core.rules.cards import Card, Move, Suit, of_suit
from whist_core.rules.pictures import Pictured
from whist_core.rules.view import AnyView
from whist_core.rules.wording import the
from whist_core.strategy.search.certainties import (
    trumps_held,
)

NUDGES = {
    "last-card": "Count your cards. Is there anything to choose?",
    "must-follow": "Look at the suit that was led. Which cards may you play?",
    "enough": "You play last. What is the least that wins this trick?",
    "sure-win": "Is there a card that nobody can beat?",
    "cannot-win": "Can you win this trick? If not, which card will you miss least?",
    "top-of-suit": "Think about which high cards the others could still have.",
    "trump": "You cannot follow suit. What does that let you do?",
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


Reason = tuple[str, str]
"""Its kind, which is a key of the nudges, and its text."""


@dataclass(frozen=True, slots=True)
class Hint(Pictured):
    """A `nudge` that gives nothing away, then a `move` and its `reason`."""

    nudge: str
    move: Move
    reason: str
    kind: str

    def __repr__(self) -> str:
        return f"<Hint: {self.move}. {self.reason}>"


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


def empties_suit(view: AnyView, card: Card) -> bool:
    alone = of_suit(view.hand, card.suit) == (card,)
    return alone and card.suit is not view.trumps and bool(trumps_held(view))


def emptying_lead(card: Card) -> Reason:
    return "empty-suit", f"Lead {the([card])}, your only {card.suit.singular}. {then_trump(card)}"


def top_of_suit(card: Card) -> Reason:
    higher = f"Nobody else has a {card.suit.singular} higher than {the([card])}"
    return "top-of-suit", f"{higher}, so only a trump can beat it."


def trumping(view: AnyView, card: Card) -> Reason:
    assert view.best
    may = f"You have no {view.led}, so you may trump."
    return "trump", f"{may} The {card.label} beats {the([view.best])}."


def then_trump(card: Card) -> str:
    return f"Then you may trump if somebody leads {card.suit}."
