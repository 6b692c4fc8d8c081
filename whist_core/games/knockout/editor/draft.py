"""A deal in the editor. It holds whatever was typed, right or wrong, and is checked as a file."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import Any

from whist_core.games.knockout.rules.deal import SEATS
from whist_core.games.knockout.rules.house import DOGS_LIFE
from whist_core.records.files.deal_file import DealFile
from whist_core.records.files.reading import read_table
from whist_core.records.record import Record
from whist_core.rules.cards import Move, Suit
from whist_core.rules.errors import IllegalMove, WhistError
from whist_core.rules.names import DEFAULT_NAMES, parse_name
from whist_core.rules.notation import parse_move


@dataclass
class Draft:
    """`names` and `hands` are as typed, for all seven seats; the first `players` take part."""

    players: int = 3
    names: list[str] = field(default_factory=lambda: list(DEFAULT_NAMES))
    hands: list[str] = field(default_factory=lambda: [""] * len(DEFAULT_NAMES))
    trumps: str = "spades"
    dogs_life: str = "shared"
    chosen_dealer: int | None = None
    moves: tuple[Move, ...] = ()

    def as_json(self) -> dict[str, Any]:
        stored = asdict(self)
        stored["dealer"] = stored.pop("chosen_dealer")
        return stored | {"moves": [str(move) for move in self.moves]}

    @classmethod
    def from_json(cls, data: object) -> Draft:
        match data:
            case {
                "players": int(players),
                "names": list(names),
                "hands": list(hands),
                "trumps": str(trumps),
                "dogs_life": str(dogs_life),
                "dealer": int() | None as dealer,
                "moves": list(moves),
            } if (
                players in SEATS
                and len(names) == len(hands) == len(DEFAULT_NAMES)
                and all(isinstance(text, str) for text in (*names, *hands))
                and trumps in (*Suit, "none")
                and dogs_life in DOGS_LIFE
            ):
                played = tuple(map(parse_move, moves))
                return cls(players, [*names], [*hands], trumps, dogs_life, dealer, played)
        raise WhistError("This is not a deal being made.")

    @property
    def seats(self) -> range:
        return range(self.players)

    @property
    def dealer(self) -> int:
        chosen = self.chosen_dealer
        return chosen if chosen is not None and chosen in self.seats else self.players - 1

    def name(self, seat: int) -> str:
        """What to call a seat, even while its name is rubbed out."""
        return parse_name(self.names[seat].strip()) or f"Player {seat + 1}"

    def record(self) -> Record:
        """The deal, with as many of the moves as these hands still allow."""
        first = {
            "dealer": self.names[self.dealer],
            "trumps": self.trumps,
            "hands": self.hands[: self.players],
        }
        top = {"players": self.names[: self.players], "dogs_life": self.dogs_life}
        try:
            record = read_table(top | {"rounds": [first]})
        except WhistError as refusal:
            raise WhistError(re.sub("^Round 1[:,] ", "", str(refusal))) from None
        round_ = record.chapters[0].round
        with suppress(IllegalMove):
            for move in self.moves:
                round_ = round_.play(move)
        return DealFile.of(record.game).played_to(record, round_)
