"""The one screen on which cards are laid out, for a pupil's deal or a teacher's puzzle."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from whist_core.activities.pack import Pack
from whist_core.rules.cards import Card, Hand, Suit, arranged
from whist_core.rules.errors import WhistError
from whist_core.rules.notation import parse_hand, spaced
from whist_core.rules.wording import counted, ordinal, sentence, whose
from whist_core.table.activity import Activity
from whist_core.table.scene import Block, Button, Choice, Field, Group, Row, Scene, Status

LONGEST_TYPED = 300


class Pile(NamedTuple):
    """The hand of an `owner`, or with none the trick, whose cards keep the order of play."""

    owner: str = ""

    @property
    def name(self) -> str:
        return f"{whose(self.owner)} hand" if self.owner else "the trick"

    def ordered(self, cards: Hand) -> Hand:
        return arranged(cards) if self.owner else cards


def trumps_menu(trumps: str, choose: Callable[[str], object]) -> Choice:
    suits = {suit.value: f"{suit.symbol} {suit}" for suit in Suit}
    return Choice("trumps", "Trumps", suits | {"none": "none"}, trumps, choose, menu=True)


def players_menu(counts: range, players: int, choose: Callable[[int], object]) -> Choice:
    numbers = {str(count): str(count) for count in counts}
    return Choice("players", "Players", numbers, str(players), lambda n: choose(int(n)), menu=True)


class CardEditor(Activity):
    """Choose a pile, and then tap or type its cards. Each change is judged at once.

    `typed` holds each pile as text, readable or not. It may be longer than `piles`, so that the
    cards of a pile that is taken away come back with it.
    """

    prompt: str

    def __init__(self, typed: list[str]) -> None:
        super().__init__()
        self.typed, self.pack, self._chosen = typed, Pack(Suit.SPADES), 0

    @property
    @abstractmethod
    def piles(self) -> Sequence[Pile]: ...

    @abstractmethod
    def settings(self) -> list[Block]:
        """The menus that go above the piles."""

    @abstractmethod
    def verdict(self) -> str:
        """What the cards make. Raises WhistError to say what they still need."""

    @abstractmethod
    def next_steps(self, is_ready: bool) -> list[Block]:
        """What goes under the verdict."""

    def extras(self) -> list[Block]:
        """What is seldom wanted, and goes last."""
        return []

    @property
    def chosen(self) -> int:
        return min(self._chosen, len(self.piles) - 1)

    def choose(self, number: int) -> None:
        self._chosen = number

    def held(self) -> tuple[Hand, ...]:
        """The cards in each pile, as far as they can be read."""
        piles = zip(self.piles, self.typed, strict=False)
        return tuple(pile.ordered(_readable(text)) for pile, text in piles)

    def faults(self) -> dict[int, str]:
        """Why a pile cannot be read, by its number."""
        faults = {}
        for number, (pile, text) in enumerate(zip(self.piles, self.typed, strict=False)):
            try:
                parse_hand(text)
            except WhistError as refusal:
                faults[number] = f"In {pile.name}, {refusal}"
        return faults

    def put(self, number: int, cards: Hand) -> None:
        self.typed[number] = spaced(self.piles[number].ordered(cards))

    def tap(self, card: Card) -> None:
        """Move a card to the chosen pile from wherever it is, or from there back to the pack."""
        before = self.held()[self.chosen]
        for number, text in enumerate(self.typed):
            with suppress(WhistError):
                if card in (cards := parse_hand(text)):
                    self.typed[number] = spaced(other for other in cards if other != card)
        if card not in before:
            self.put(self.chosen, (*before, card))

    def scene(self) -> Scene:
        chosen, faults, status = self.chosen, self.faults(), self._status()
        piles = list(zip(self.piles, self.held(), strict=True))
        taken = {
            card: pile.owner or ordinal(turn)
            for pile, cards in piles
            for turn, card in enumerate(cards, start=1)
        }
        tiles = [self._tile(number, *pile) for number, pile in enumerate(piles)]
        # A tap would write over words that cannot be read.
        pack = self.pack.block(None if chosen in faults else self.tap, taken)
        return Scene(
            self.prompt,
            status=status,
            above=[Group("pile-settings", [Row(self.settings())]), Group("piles", tiles)],
            answers=[pack],
            below=[*self.next_steps(status.tone == "right"), self._field(chosen), *self.extras()],
            broad=True,
        )

    def _status(self) -> Status:
        """No fault is marked wrong, or a slow typist would hear the buzzer at every card."""
        if faults := self.faults():
            return Status(faults.get(self.chosen) or faults[min(faults)])
        try:
            return Status(self.verdict(), "right")
        except WhistError as refusal:
            return Status(str(refusal))

    def _tile(self, number: int, pile: Pile, cards: Hand) -> Button:
        is_chosen = number == self.chosen
        detail = sentence(counted(len(cards), "card")) if cards else "Empty"
        if is_chosen and not cards:
            detail = "Tap cards to deal them" if pile.owner else "Tap cards in the order played"
        label, choose = sentence(pile.name), partial(self.choose, number)
        return Button(f"pile-{number}", label, choose, picked=is_chosen, detail=detail, cards=cards)

    def _field(self, number: int) -> Field:
        """Each pile has a key of its own, so that words on their way cannot land in another."""
        label, write = f"Or type {self.piles[number].name}", partial(self.typed.__setitem__, number)
        hint = "Like AH 10S 2C."
        return Field(f"typed-{number}", label, self.typed[number], write, hint, limit=LONGEST_TYPED)


def _readable(text: str) -> Hand:
    """The cards up to the first word that cannot be read, such as one that is half typed."""
    words = text.replace(",", " ").split()
    for end in range(len(words), 0, -1):
        with suppress(WhistError):
            return parse_hand(" ".join(words[:end]))
    return ()
