"""The whole pack, for whoever picks cards from it by tapping them."""

from collections.abc import Callable, Mapping
from functools import partial

from whist_core.rules.cards import PACK, Card, Suit, of_suit
from whist_core.rules.wording import sentence
from whist_core.table.scene import Block, Button, Cards, Face, Group


def suit_buttons(key: str, choose: Callable[[Suit], object], chosen: Suit | None = None) -> Group:
    """The four suits. Once one is `chosen` they shrink to symbols, to leave room for its cards."""
    buttons = [
        Button(
            f"{key}-{suit}",
            suit.symbol if chosen else f"{suit.symbol} {sentence(suit)}",
            partial(choose, suit),
            picked=suit is chosen if chosen else None,
        )
        for suit in Suit
    ]
    return Group("suit-symbols" if chosen else "big-buttons", buttons)


class Pack:
    """A phone has room for one suit, so there pack.css shows only the one that is open."""

    def __init__(self, open_suit: Suit | None = None) -> None:
        self.open_suit = open_suit

    def open(self, suit: Suit) -> None:
        self.open_suit = suit

    def block(self, tap: Callable[[Card], object] | None, taken: Mapping[Card, str]) -> Group:
        """`taken` says where each card that is in use has gone."""

        def face(card: Card) -> Face:
            action = partial(tap, card) if tap else None
            return Face(card, action, True, picked=card in taken, caption=taken.get(card, ""))

        blocks: list[Block] = [suit_buttons("suit", self.open, self.open_suit)]
        for suit in Suit:
            cards = Cards(sentence(suit), list(map(face, of_suit(PACK[::-1], suit))))
            blocks.append(Group("open-suit" if suit is self.open_suit else "shut-suit", [cards]))
        return Group("pack", blocks)
