"""An evening of games with real cards, kept as the entries that people make.

It holds a real game whose cards nobody sees, and tells that game how each round ended. So the
dealer, the dogs, the score and the winner all come from the game's own rules.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from whist_core.rules.cards import Suit
from whist_core.rules.errors import WhistError
from whist_core.rules.game import AnyGame, Cutting
from whist_core.rules.names import Names, private_names
from whist_core.rules.notation import parse_trumps, quoted
from whist_core.rules.refusals import check_seat
from whist_core.rules.registry import GAMES, parse_game
from whist_core.rules.round import AnyRound
from whist_core.rules.wording import whom

Stage = Literal["dealer", "trumps", "tricks", "cut", "round-over", "game-over", "evening-over"]

FORMAT = 1
MOST_ENTRIES = 3000
_SEED = 0
_ENTRY = re.compile(
    r"(dealer|trick|cut) [0-9]|counts( -?[0-9]{1,3}){1,7}|trumps [SHDC]|next|again|end"
)
_STAGE_FOR: dict[str, Stage] = {
    "dealer": "dealer",
    "trumps": "trumps",
    "trick": "tricks",
    "counts": "tricks",
    "cut": "cut",
    "next": "round-over",
    "again": "game-over",
}


@dataclass(frozen=True)
class Evening:
    """Immutable. A settled `round` stays until "next", though `game` has dealt the one after.

    `counts` are the tricks of `round`, by place in `sides`. `games_won` are by seat.
    """

    game: AnyGame
    round: AnyRound
    counts: tuple[int, ...]
    games_won: tuple[int, ...]
    stage: Stage = "dealer"
    round_number: int = 1
    trumps: Suit | None = None
    trick_winner: int | None = None
    cutting: Cutting | None = None
    cut_winners: tuple[int, ...] = ()
    entry: str = ""
    entry_count: int = 0
    before: Evening | None = field(default=None, compare=False, repr=False)

    @classmethod
    def new(cls, game: str, players: int, options: Mapping[str, str]) -> Evening:
        """An evening that waits to hear who deals first. `options` are house rules by name."""
        whist = GAMES[parse_game(game)]
        whist.check_table_size(players)
        first = whist.game.started(private_names(players), _SEED, options)
        return cls(first, first.round, (0,) * len(_sides(first.round)), (0,) * players)

    @property
    def names(self) -> Names:
        return self.game.players

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats that count their tricks together. Without partners, each is alone."""
        return _sides(self.round)

    @property
    def tricks_left(self) -> int:
        return self.round.deal.counted_tricks - sum(self.counts)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that have won this game, partners and all, or none while it goes on."""
        winner = self.game.winner
        return () if winner is None else tuple(sorted(self.round.side(winner)))

    @property
    def champions(self) -> tuple[int, ...]:
        """The seats that have won most games, or none before a game is won."""
        most = max(self.games_won)
        return tuple(seat for seat, won in enumerate(self.games_won) if won == most > 0)

    def named(self, seats: Sequence[int]) -> list[str]:
        return [self.names[seat] for seat in seats]

    def add(self, entry: str) -> Evening:
        """The evening after an entry. Raises WhistError, with the reason, if it cannot be.

        Entries are "dealer 2", "trumps H", "trick 1", "counts 3 0 4", "cut 1", "next", "again"
        and "end". A single number is a seat. "counts" replace any tricks entered one by one.
        """
        if not _ENTRY.fullmatch(entry):
            raise WhistError(f"{quoted(entry)} is not an entry.")
        kind, *values = entry.split()
        if self.stage == "evening-over":
            raise WhistError("The evening is over.")
        if kind != "end" and self.stage != _STAGE_FOR[kind]:
            raise WhistError(f"It is not the time for {quoted(entry)}.")
        if kind != "end" and self.entry_count + 1 >= MOST_ENTRIES:
            raise WhistError("The score sheet is full. End this evening, and start another.")
        after = self._after(kind, values)
        return replace(after, entry=entry, entry_count=self.entry_count + 1, before=self)

    def undone(self) -> Evening:
        """The evening before its last entry, or itself if it has none."""
        return self.before or self

    @property
    def last_entry(self) -> str:
        """In words that can follow "Undo:", or "" if there is none."""
        match self.entry.split():
            case ["dealer", seat]:
                return f"{self.names[int(seat)]} deals"
            case ["trumps", _]:
                return f"{self.trumps} are trumps"
            case ["trick", seat]:
                return f"trick to {whom(*self.named(sorted(self.round.side(int(seat)))))}"
            case ["counts", *_]:
                return "the counts"
            case ["cut", seat]:
                return f"{self.names[int(seat)]} won the cut"
        words = {"next": "next round", "again": "new game", "end": "end of the evening"}
        return words.get(self.entry, "")

    @property
    def entries(self) -> list[str]:
        entries, evening = [], self
        while evening.before:
            entries.append(evening.entry)
            evening = evening.before
        return entries[::-1]

    def steps(self) -> Sequence[object]:
        return [(self.round.game, len(self.names), self.game.options), *self.entries]

    def as_json(self) -> dict[str, object]:
        return {
            "format": FORMAT,
            "game": self.round.game,
            "players": len(self.names),
            "options": self.game.options,
            "entries": self.entries,
        }

    @classmethod
    def from_json(cls, data: object) -> Evening | None:
        """What `as_json` stored, with every entry checked again, or None if it is damaged."""
        match data:
            case {
                "format": version,
                "game": str(game),
                "players": int(players),
                "options": dict(options),
                "entries": list(entries),
            } if version == FORMAT and len(entries) <= MOST_ENTRIES:
                try:
                    evening = cls.new(game, players, options)
                    for entry in entries:
                        evening = evening.add(str(entry))
                except WhistError:
                    return None
                return evening
        return None

    def _after(self, kind: str, values: Sequence[str]) -> Evening:
        match kind:
            case "dealer":
                return self._new_game(int(values[0]))
            case "trumps":
                return replace(self, stage="tricks", trumps=parse_trumps(values[0]))
            case "trick":
                return self._trick_won(int(values[0]))
            case "counts":
                return replace(self, counts=tuple(map(int, values)))._settled()
            case "cut":
                return replace(self, cut_winners=(*self.cut_winners, int(values[0])))._settled()
            case "next":
                return self._dealing(self.game)
            case "again":
                return self._new_game(self.game.rounds[0].deal.leader)
        return replace(self, stage="evening-over")

    def _new_game(self, dealer: int) -> Evening:
        return self._dealing(self.game.started(self.names, _SEED, self.game.options, dealer))

    def _dealing(self, game: AnyGame) -> Evening:
        no_tricks = (0,) * len(self.counts)
        return Evening(game, game.round, no_tricks, self.games_won, "trumps", game.round_number)

    def _trick_won(self, seat: int) -> Evening:
        check_seat(seat, len(self.names), "A trick's winner")
        counts = (won + (seat in side) for side, won in zip(self.sides, self.counts, strict=True))
        after = replace(self, counts=tuple(counts), trick_winner=seat)
        self.round.check_counts(after._counts_by_seat(), self.names, finished=False)
        return after if after.tricks_left else after._settled()

    def _counts_by_seat(self) -> list[int]:
        """A side's tricks all go to its first seat."""
        if len(self.counts) != len(self.sides):
            raise WhistError(f"Give {len(self.sides)} counts, not {len(self.counts)}.")
        won = {side[0]: count for side, count in zip(self.sides, self.counts, strict=True)}
        return [won.get(seat, 0) for seat in range(len(self.names))]

    def _settled(self) -> Evening:
        game = self.game.ended_with(self._counts_by_seat(), self.cut_winners)
        if isinstance(game, Cutting):
            return replace(self, stage="cut", cutting=game)
        if game.winner is None:
            return replace(self, stage="round-over", game=game, cutting=None)
        winners = self.round.side(game.winner)
        games_won = tuple(won + (seat in winners) for seat, won in enumerate(self.games_won))
        return replace(self, stage="game-over", game=game, cutting=None, games_won=games_won)


def _sides(round_: AnyRound) -> tuple[tuple[int, ...], ...]:
    return tuple(sorted({tuple(sorted(round_.side(seat))) for seat in range(len(round_.hands))}))
