"""The two widgets for a notebook's own ideas. docs/developers/widgets.md describes them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar

import traitlets
from ipywidgets import Layout

from whist_core.activities.free_play import FreeTable, HandOfCards, Position
from whist_core.activities.opponents import Opponents, as_player
from whist_core.rules.cards import Card, HeldCards
from whist_core.rules.errors import WhistError
from whist_core.rules.game import AnyGame
from whist_core.rules.notation import parse_card, parse_hand, spaced
from whist_core.rules.refusals import check_seat
from whist_core.rules.round import AnyRound
from whist_core.strategy.players.steady import Player
from whist_core.teaching.position import WrittenCards
from whist_core.widgets.arguments import check_names
from whist_core.widgets.carrier import Carrier

Opponent = Player | str | None


class Hand(Carrier):
    """Cards to choose from. `value` is the Card chosen or None, or with `multiple` a tuple.

    A second tap puts a card back. `cards` can be set, and a chosen card that leaves them is no
    longer chosen. `multiple` is fixed when the hand is made. `description` is a label.
    """

    _css = Path(__file__).with_name("hand.css").read_text(encoding="utf-8")
    _size: ClassVar[dict[str, str]] = {"flex": "none", "max_width": "100%"}
    activity: HandOfCards

    cards = traitlets.Any(HeldCards())
    value = traitlets.Any(None)
    description = traitlets.Unicode()

    @check_names
    def __init__(
        self,
        cards: WrittenCards = "",
        *,
        value: WrittenCards | None = None,
        multiple: bool = False,
        description: str = "",
        layout: Layout | dict[str, str] | None = None,
    ) -> None:
        if not isinstance(multiple, bool):
            raise WhistError(f"In Hand, multiple should be True or False, not {multiple!r:.80}.")
        hand = HandOfCards(multiple)
        hand.cards, hand.label = _different_cards(cards), str(description)
        hand.chosen = _chosen_from(hand.cards, value, multiple)
        super().__init__(hand, layout)
        self.add_class("whist-just-a-hand")
        with self.hold_trait_notifications():
            self.cards, self.description = hand.cards, hand.label
            self._read_activity()

    def __repr__(self) -> str:
        chosen = f', value="{spaced(self.activity.chosen)}"' if self.activity.chosen else ""
        multiple = ", multiple=True" if self.activity.multiple else ""
        return f'Hand("{spaced(self.cards)}"{chosen}{multiple})'

    def _read_activity(self) -> None:
        self.value = self._as_value(self.activity.chosen)

    def _as_value(self, chosen: tuple[Card, ...]) -> Card | tuple[Card, ...] | None:
        return HeldCards(chosen) if self.activity.multiple else next(iter(chosen), None)

    @traitlets.validate("cards")
    def _parse_cards(self, proposal: Any) -> tuple[Card, ...]:
        return _different_cards(proposal.value)

    @traitlets.validate("value")
    def _parse_value(self, proposal: Any) -> Card | tuple[Card, ...] | None:
        cards = _different_cards(self.cards)
        return self._as_value(_chosen_from(cards, proposal.value, self.activity.multiple))

    @traitlets.observe("cards", "value", "description")
    def _write_activity(self, _change: object) -> None:
        """A chosen card that has left the hand is no longer chosen."""
        hand, chosen = self.activity, parse_hand(self.value or ())
        hand.cards, hand.label = self.cards, self.description
        hand.chosen = tuple(card for card in hand.cards if card in chosen)
        self._redraw()
        self._read_activity()


def _different_cards(written: WrittenCards) -> tuple[Card, ...]:
    cards = parse_hand(written)
    for card in cards:
        if cards.count(card) > 1:
            raise WhistError(f"The {card.name} ({card.label}) is in this hand twice.")
    return HeldCards(cards)


def _chosen_from(cards: tuple[Card, ...], value: Any, multiple: bool) -> tuple[Card, ...]:
    chosen = () if value is None else parse_hand(value) if multiple else (parse_card(value),)
    for card in chosen:
        if card not in cards:
            raise WhistError(f"The {card.label} cannot be chosen, as it is not in this hand.")
    return tuple(card for card in cards if card in chosen)


class Table(Carrier):
    """One seat at a round or game. `value` is the position: a tap changes it, and so may you.

    `opponents` is a player or its name, or a list with one for each other seat or for every seat.
    With None, a seat waits for `value` to be set. A function that raises, makes an illegal move or
    loops for five seconds stops the play, and a button offers its seat to a steady player.
    """

    activity: FreeTable

    value = traitlets.Any()

    @check_names
    def __init__(
        self,
        value: Position,
        seat: int = 0,
        opponents: Opponent | Sequence[Opponent] = "steady",
        *,
        layout: Layout | dict[str, str] | None = None,
    ) -> None:
        self._seat, self._opponents = seat, opponents
        super().__init__(FreeTable(value, seat, self._players_at(value)), layout)
        self._read_activity()

    def __repr__(self) -> str:
        return f"Table({self.value.view(self._seat)!r})"

    def _players_at(self, position: object) -> dict[int, Player]:
        """The opponents by seat, if this is a position that has room for them and the pupil."""
        if not isinstance(position, AnyRound | AnyGame):
            raise WhistError(
                f"A Table shows a round or a game, such as Game.new(4), not {position!r:.80}."
            )
        size, given = len(position.hands), self._opponents
        check_seat(self._seat, size, "Your seat")
        others = [seat for seat in range(size) if seat != self._seat]
        if isinstance(given, str) or not isinstance(given, Sequence):
            given = [given] * size
        if len(given) not in (size, size - 1):
            raise WhistError(
                f"A table of {size} needs one opponent for each of the other seats, "
                f"which is {size - 1}, not {len(given)}."
            )
        seated = dict(zip(range(size) if len(given) == size else others, given, strict=True))
        return {seat: as_player(seated[seat]) for seat in others if seated[seat] is not None}

    def _read_activity(self) -> None:
        self.value = self.activity.position

    @traitlets.validate("value")
    def _check_value(self, proposal: Any) -> Any:
        self._players_at(proposal.value)
        return proposal.value

    @traitlets.observe("value")
    def _write_activity(self, _change: object) -> None:
        if self.value != self.activity.position:
            self.activity.opponents = Opponents(self._players_at(self.value))
            self.activity.go_to(self.value)
            self._redraw()
