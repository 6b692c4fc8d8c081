"""An estimate of the second-stage tricks that a hand will win, given the other hand.

It is a weighted sum of each suit's `features`. `.ci/train_german.py` fits the weights.
"""

import json
from bisect import bisect
from operator import mul
from pathlib import Path
from typing import TypedDict

from whist_core.strategy.search.card_sets import WHOLE_SUIT, CardSet

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
STOCK_SIZES = (2, 6, 12, 18)
"""There is a set of weights for no stock, and one from each of these sizes up."""
TOP_CARDS = 6

_SUITS = tuple(WHOLE_SUIT.values())


class Weights(TypedDict):
    lead: float
    trumps: list[float]
    plain: list[float]


WEIGHTS: list[Weights] = json.loads(WEIGHTS_FILE.read_bytes())


def weights_index(stock: int) -> int:
    return bisect(STOCK_SIZES, stock)


def features(mine: CardSet, theirs: CardSet, stock: CardSet) -> list[int]:
    """Of one suit. A card's depth is the number of live cards above it.

    A hand's run is its cards above all of the other's. Its covers are the most of the other's
    cards that it could beat, one for one.
    """
    live = mine | theirs | stock
    my_tops, their_tops = [0] * TOP_CARDS, [0] * TOP_CARDS
    my_length = my_depth = my_covers = my_spare = my_run = 0
    their_length = their_depth = their_covers = their_spare = their_run = 0
    for depth in range(live.bit_count()):
        card = 1 << live.bit_length() - 1
        live ^= card
        if card & mine:
            my_length, my_depth, my_spare = my_length + 1, my_depth + depth, my_spare + 1
            my_run += not their_length
            if their_spare:
                their_spare, their_covers = their_spare - 1, their_covers + 1
            if depth < TOP_CARDS:
                my_tops[depth] = 1
        elif card & theirs:
            their_length, their_depth = their_length + 1, their_depth + depth
            their_spare += 1
            their_run += not my_length
            if my_spare:
                my_spare, my_covers = my_spare - 1, my_covers + 1
            if depth < TOP_CARDS:
                their_tops[depth] = 1
    excess = my_length - their_length
    my_void, their_void = mine == 0 < theirs, theirs == 0 < mine
    return [
        *(my_length, my_length**2, my_void, my_depth, my_covers, my_run, *my_tops),
        *(their_length, their_length**2, their_void, their_depth, their_covers, their_run),
        *(*their_tops, abs(excess), (excess > 0) - (excess < 0)),
    ]


class HandValue:
    """For positions at the start of a trick, with these trumps and so many cards in the stock."""

    def __init__(self, trumps: CardSet, stock: int) -> None:
        self._trumps, self._weights = trumps, WEIGHTS[weights_index(stock)]
        self._cache: dict[tuple[CardSet, CardSet, CardSet], float] = {}

    def tricks(self, mine: CardSet, theirs: CardSet, stock: CardSet, on_lead: bool) -> float:
        total = self._weights["lead"] * on_lead
        for suit in _SUITS:
            cards = mine & suit, theirs & suit, stock & suit
            value = self._cache.get(cards)
            if value is None:
                value = self._cache[cards] = self._suit(suit, features(*cards))
            total += value
        return total

    def _suit(self, suit: CardSet, counts: list[int]) -> float:
        weights = self._weights["trumps"] if suit == self._trumps else self._weights["plain"]
        return float(sum(map(mul, weights, counts)))
