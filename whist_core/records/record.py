"""A recorded deal: one or more rounds, with an author's notes."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import pairwise, starmap, zip_longest
from typing import Any

from whist_core.records.goals import Goal
from whist_core.rules.cards import KNOCK, Card
from whist_core.rules.game import AnyGame, AnyOutcome
from whist_core.rules.registry import GAMES
from whist_core.rules.round import AnyRound

FORMAT = 3
"""The newest that is read. A deal is written in the oldest format that can hold it."""
DEFAULT_GAME = "knockout"
"""The game of a file that names none, as no file in format 1 does."""


@dataclass(frozen=True, slots=True)
class Note:
    """Words for one move: `ask` comes before it, and `say` after.

    `about` is a card, or the number of a knock: 1 for the round's first. `goal` says which moves
    answer `ask`.
    """

    about: Card | int
    ask: str = ""
    say: str = ""
    goal: Goal | None = None


def goal_of(notes: Iterable[Note]) -> Goal | None:
    """The goal among the notes on one move, which are shown as one."""
    return next((note.goal for note in notes if note.goal), None)


def about(after: AnyRound) -> Card | int:
    """What a note on the last move is about. After a call this is 0, which no note has."""
    move = after.moves[-1]
    return move if isinstance(move, Card) else after.moves.count(KNOCK)


def positions_before(round_: AnyRound) -> dict[Card | int, AnyRound]:
    """The position before each move so far, by what a note on that move is about."""
    return {about(after): before for before, after in pairwise(round_.history())}


def could_come(on: Card | int, round_: AnyRound) -> bool:
    """Whether the move that a note is about has been made, or still could be."""
    if isinstance(on, Card):
        return on in round_.deal.cards
    can_knock = (KNOCK in round_.view(seat).other_moves for seat in round_.deal.seats)
    return on <= round_.moves.count(KNOCK) or any(can_knock)


@dataclass(frozen=True, slots=True)
class Chapter:
    """One round, as far as it was played. It has an outcome once it is finished.

    `caller_unknown` marks a round that awaits the call, in a file that does not say who won the
    cut. One of those who could call then stands in as the deal's caller, so that play can go on.
    """

    round: AnyRound
    outcome: AnyOutcome | None = None
    intro: str = ""
    notes: tuple[Note, ...] = ()
    caller_unknown: bool = False

    @property
    def caller(self) -> int | None:
        return None if self.caller_unknown else self.round.caller

    @property
    def trumps(self) -> str | None:
        """As a file gives them: a suit, "none", or None before the call."""
        return None if self.round.calling else str(self.round.trumps or "none")

    def notes_on(self, after: AnyRound) -> list[Note]:
        """The notes about the move that led to this position."""
        return [note for note in self.notes if note.about == about(after)]


@dataclass(frozen=True, slots=True)
class Record:
    """What a deal file holds. `had_dogs_life` are the seats given one before it starts.

    `rules` are the house rules. A game that has none gets the default game's usual ones.
    """

    players: tuple[str, ...]
    chapters: tuple[Chapter, ...]
    rules: Any = field(default_factory=lambda: GAMES[DEFAULT_GAME].game.rules_from({}))
    title: str | None = None
    intro: str = ""
    had_dogs_life: frozenset[int] = frozenset()

    @property
    def game(self) -> str:
        """The id of its game, such as "classic"."""
        return self.chapters[0].round.game

    @classmethod
    def of_game(cls, game: AnyGame, title: str | None = None) -> Record:
        """A game so far."""
        chapters = starmap(Chapter, zip_longest(game.rounds, game.outcomes))
        record = cls(game.players, tuple(chapters), title=title)
        return replace(record, rules=game.rules or record.rules)

    def with_chapter(self, chapter: Chapter) -> Record:
        return replace(self, chapters=(*self.chapters, chapter))
