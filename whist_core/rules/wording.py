"""The English that every explanation shares."""

from collections.abc import Iterable
from datetime import date

from whist_core.rules.cards import Card, Knock, Suit
from whist_core.rules.names import is_you

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")
_IRREGULAR = {"are": "is", "have": "has", "do": "does", "go": "goes"}


def counted(number: int, noun: str) -> str:
    """Such as "no tricks", "one trick" or "three tricks"."""
    word = _NUMBERS[number] if number < len(_NUMBERS) else number
    return f"{word} {noun}{'' if number == 1 else 's'}"


def in_figures(number: int, noun: str) -> str:
    """Such as "1 trick" or "9 tricks", for sums that a pupil is to follow."""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def stars_earned(stars: int) -> str:
    """A sentence, such as "★★ Two stars"."""
    return f"{'★' * stars} {sentence(counted(stars, 'star'))}."


def ordinal(number: int) -> str:
    """Such as "1st", "12th" or "23rd"."""
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10) if number // 10 % 10 != 1 else None
    return f"{number}{ending or 'th'}"


def placing(place: int, is_shared: bool) -> str:
    """Such as "1st" or "joint 3rd"."""
    return f"joint {ordinal(place)}" if is_shared else ordinal(place)


def dated(day: date) -> str:
    """Such as "3 January 2027". strftime has no portable way to leave out the day's 0."""
    return f"{day.day} {day:%B %Y}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """Such as "Fox, Owl and Hare"."""
    *most, final = list(items) or ["nobody"]
    return f"{', '.join(most)} {last} {final}" if most else final


def isolated(name: str) -> str:
    """Marked so that a name in Arabic or Hebrew keeps its place among others."""
    return f"\u2068{name}\u2069"


def the(cards: Iterable[Card]) -> str:
    """Such as "the 4♥ and the 9♥"."""
    return listed(f"the {card.label}" for card in cards)


def labels(cards: Iterable[Card]) -> str:
    """Such as "4♥ 9♥"."""
    return " ".join(card.label for card in cards)


def move_label(move: Suit | Knock) -> str:
    """What the button for a move that is not a card says."""
    return f"Call {move} {move.symbol}" if isinstance(move, Suit) else "Knock"


def whom(*names: str) -> str:
    """Names in the middle of a sentence, where "You" loses its capital."""
    return listed("you" if is_you(name) else name for name in names)


def does(names: str | Iterable[str], verb: str) -> str:
    """A subject and its verb, for mid-sentence: "Fox wins", "you win", "Fox and Owl win"."""
    who = [names] if isinstance(names, str) else list(names)
    return f"{whom(*who)} {agreeing(verb, *who)}"


def agreeing(verb: str, *names: str) -> str:
    """The verb alone, in the form that this subject takes."""
    plural = len(names) > 1 or any(map(is_you, names))
    return verb if plural else _IRREGULAR.get(verb, verb + "s")


def whose(name: str) -> str:
    return "your" if is_you(name) else f"{name}'s"


def sentence(text: str) -> str:
    """The text with a capital letter at its start."""
    return text[:1].upper() + text[1:]


def joined(sentences: Iterable[str]) -> str:
    return " ".join(map(sentence, sentences))
