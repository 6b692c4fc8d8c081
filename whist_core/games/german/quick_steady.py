"""The steady player's cards, worked out on card sets for the expert's searches.

A test holds them equal to the moves of `player("steady")`.
"""

from functools import lru_cache

from whist_core.strategy.search.card_sets import (
    AND_ABOVE,
    RANK,
    SUIT,
    WHOLE_SUIT,
    CardSet,
    high_to_low,
    highest,
)

_SUITS = tuple(WHOLE_SUIT.values())
_IN_EVERY_SUIT = 0x0001_0001_0001_0001


def beats(card: CardSet, led: CardSet, trumps: CardSet) -> bool:
    return card > led if card & SUIT[led] else card & trumps > 0


def cheapest(cards: CardSet, trumps: CardSet) -> CardSet:
    plain = cards & ~trumps or cards
    ranks = (plain | plain >> 16 | plain >> 32 | plain >> 48) & 0xFFFF
    return highest(plain & (ranks & -ranks) * _IN_EVERY_SUIT)


def reply(hand: CardSet, led: CardSet, trumps: CardSet, tries: bool = True) -> CardSet:
    """The cheapest winner if it has one and `tries` to win, and otherwise the cheapest card."""
    legal = hand & SUIT[led] or hand
    winners = legal & AND_ABOVE[led] or (0 if led & trumps else legal & trumps)
    return winners & -winners if tries and winners else cheapest(legal, trumps)


def long_lead(hand: CardSet, others: CardSet, trumps: CardSet) -> CardSet:
    """The longest plain suit's top card if none of the `others` is higher, or else its lowest."""
    plain = hand & ~trumps or hand
    held = max([plain & suit for suit in _SUITS], key=_length_and_strength)
    top = highest(held)
    return top if top > others & SUIT[top] else held & -held


@lru_cache(maxsize=1024)
def _length_and_strength(held: CardSet) -> tuple[int, int]:
    return held.bit_count(), sum(RANK[card] for card in high_to_low(held))
