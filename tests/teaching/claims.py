"""Reads feedback a sentence at a time, and checks what each one claims.

A claim is a pattern and a predicate. The predicate is given the case, then what the pattern's
{fields} stand for. A sentence that fits no pattern fails.
"""

import re
from functools import cache

from whist_core import Card, Suit

NAMES = ["You", "Fox", "Owl", "Hare", "Badger", "Otter", "Wren"]
NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven"]
RANKS = [*NUMBERS[2:], "eight", "nine", "ten", "jack", "queen", "king", "ace"]
INDEXES = [*map(str, range(2, 11)), *"JQKA"]
SHAPES = dict(zip("♠♥♦♣", map(Suit, ["spades", "hearts", "diamonds", "clubs"]), strict=True))

CARD, NAME = r"(?:10|[2-9JQKA])[♠♥♦♣]", f"(?:{'|'.join(NAMES)})"


def card(text):
    return Card(INDEXES.index(text[:-1]) + 2, SHAPES[text[-1]])


def seats(text):
    return {NAMES.index(name.capitalize()) for name in re.findall(NAME, text, re.IGNORECASE)}


FIELDS = {
    "card": (CARD, card),
    "cards": (
        f"the {CARD}(?:(?:,| and) the {CARD})*",
        lambda text: set(map(card, re.findall(CARD, text))),
    ),
    "who": (f"{NAME}(?:r|'s)?", lambda text: seats(text).pop()),
    "whos": (f"nobody|{NAME}(?:(?:,| and) {NAME})*", seats),
    "suit": ("(?:spade|heart|diamond|club)s?", lambda text: Suit(text.lower().rstrip("s") + "s")),
    "kind": ("trump|spade|heart|diamond|club", lambda text: text + "s"),
    "shape": ("[♠♥♦♣]", SHAPES.get),
    "rank": ("|".join(RANKS), lambda text: RANKS.index(text) + 2),
    "n": (rf"\d+|{'|'.join(NUMBERS)}", lambda n: int(n) if n.isdigit() else NUMBERS.index(n)),
    "goal": ("one trick|both tricks", lambda text: 1 if text == "one trick" else 2),
}


class Claims:
    def __init__(self, predicates):
        self.predicates, self.unmet = predicates, set(predicates)
        self._patterns = {text: _compiled(text) for text in predicates}
        self._read = cache(self._claims_in)

    def check(self, said, case):
        for sentence in filter(None, re.split(r"(?<=\.) ", said)):
            assert self._read(sentence), f"Nothing checks {sentence!r}"
            for text, values in self._read(sentence).items():
                assert self.predicates[text](case, *values), f"{sentence!r} is not true of {case}"
                self.unmet.discard(text)

    def _claims_in(self, sentence):
        claims = {}
        for text, pattern in self._patterns.items():
            if match := pattern.fullmatch(sentence):
                fields = zip(re.findall(r"\{(\w+)\}", text), match.groups(), strict=True)
                claims[text] = [FIELDS[name][1](words) for name, words in fields]
        return claims


def _compiled(text):
    pattern = re.sub(r"\((?!\?)", "(?:", text)
    pattern = re.sub(r"\{(\w+)\}", lambda field: f"({FIELDS[field[1]][0]})", pattern)
    return re.compile(rf"(?:{pattern})\.?", re.IGNORECASE)
