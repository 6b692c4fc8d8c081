"""The part of a deal file that depends on which game it holds."""

from dataclasses import replace
from typing import Any, ClassVar

from whist_core.records.files.toml_fields import Fields
from whist_core.records.record import Record
from whist_core.rules.cards import Hand
from whist_core.rules.game import AnyOutcome
from whist_core.rules.registry import GamePart
from whist_core.rules.round import AnyRound


class DealFile(GamePart):
    """`file_keys` and `round_keys` are the keys that this game adds to those of every game.

    `only` ends the message for such a key in the wrong place: "... and only in Knockout Whist".
    """

    module = "deal_file"

    file_keys: ClassVar[tuple[str, ...]] = ()
    round_keys: ClassVar[tuple[str, ...]] = ()
    only: ClassVar[str] = 'with game = "{id}"'
    has_one_round: ClassVar[bool] = False

    def read_keys(self, record: Record, top: Fields) -> Record:
        """The record with the values of this game's `file_keys`."""
        return record

    def write_keys(self, record: Record) -> dict[str, Any]:
        """The values of this game's `file_keys`."""
        return {}

    def start_round(
        self, record: Record, fields: Fields, hands: tuple[Hand, ...], dealer: int | None
    ) -> Record:
        """The record with one more round, checked but not played. Earlier rounds are finished."""
        raise NotImplementedError

    def settle(self, record: Record, round_: Any) -> AnyOutcome:
        """The outcome of the record's last round, which ended in this position."""
        raise NotImplementedError

    def changes(self, outcome: Any) -> dict[str, tuple[int, ...]]:
        """The seats to list in a round's JSON result, by key."""
        return {}

    def played_to(self, record: Record, round_: AnyRound, **words: Any) -> Record:
        """The record with its last round at this position, and with any `intro` and `notes`."""
        outcome = self.settle(record, round_) if round_.to_act is None else None
        last = replace(record.chapters[-1], round=round_, outcome=outcome, **words)
        return replace(record, chapters=(*record.chapters[:-1], last))
