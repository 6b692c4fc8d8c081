"""Sets of cards as integers, for the solver: 16 bits to a suit, high ranks in high bits."""

from collections.abc import Iterable

from whist_core.rules.cards import PACK, SUITS, Card

CardSet = int
NO_CARD = 0

BIT = {card: 1 << 16 * SUITS.index(card.suit) + card.rank for card in PACK}
WHOLE_SUIT = {suit: 0xFFFF << 16 * index for index, suit in enumerate(SUITS)}
SUIT = {bit: WHOLE_SUIT[card.suit] for card, bit in BIT.items()} | {NO_CARD: 0}
RANK = {bit: card.rank for card, bit in BIT.items()}
AND_ABOVE = {bit: suit & -bit for bit, suit in SUIT.items()}


def packed(cards: Iterable[Card]) -> CardSet:
    return sum(BIT[card] for card in cards)


def highest(cards: CardSet) -> CardSet:
    return cards and 1 << cards.bit_length() - 1


def high_to_low(cards: CardSet) -> list[CardSet]:
    found = []
    while cards:
        found.append(highest(cards))
        cards ^= found[-1]
    return found
