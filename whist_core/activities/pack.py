"""The whole pack, for whoever lays out cards by tapping them."""

from collections.abc import Callable, Mapping
from functools import partial

from whist_core.rules.cards import PACK, Card, Suit, of_suit
from whist_core.rules.wording import sentence
from whist_core.table.scene import Cards, Face

TRUMPS = {suit.value: f"{suit.symbol} {suit}" for suit in Suit} | {"none": "no trumps"}


def pack_to_tap(taken: Mapping[Card, str], tap: Callable[[Card], object]) -> list[Cards]:
    """`taken` says where each card that is in use has gone."""

    def face(card: Card) -> Face:
        return Face(card, partial(tap, card), picked=card in taken, caption=taken.get(card, ""))

    return [Cards(sentence(suit), list(map(face, of_suit(PACK[::-1], suit)))) for suit in Suit]
