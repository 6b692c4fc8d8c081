"""One puzzle, and the line of text that holds it.

`goal` is the tricks to win, `trumps` a suit's letter or NT, and `leader`, `dogs` and `hidden` are
seats, with the pupil in seat 0. `hands` are as the trick began, with / between, `stock` is top card
first, and `trick` is the moves so far. `Entry` describes the rest.
"""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from whist_core.rules.cards import Hand, Move, arranged
from whist_core.rules.errors import WhistError
from whist_core.rules.notation import parse_hand, parse_move, parse_plays, parse_trumps, spaced
from whist_core.rules.registry import GAMES
from whist_core.rules.round import AnyRound
from whist_core.rules.wording import counted, labels, listed
from whist_core.strategy.search.solver import Search
from whist_core.teaching.game_teaching import position_of
from whist_core.teaching.position import PUPIL, table_of
from whist_core.teaching.puzzles.layouts import Layout
from whist_core.teaching.puzzles.themes import THEMES
from whist_core.teaching.questions.puzzle import Puzzle
from whist_core.teaching.questions.puzzle_questions import DecidingMove

COLUMNS = (
    *("key", "theme", "difficulty"),
    *("goal", "trumps", "leader", "dogs", "hands", "stock", "trick"),
    *("hidden", "natural", "right"),
)
MOST_CARDS = 6
MOST_STOCK = 2
DIFFICULTIES = range(100)
UNGRADED = 50


@dataclass(frozen=True)
class Entry:
    """The pupil is to act in `start`, and their side must win `tricks`.

    `right` has every first move that makes sure of that, and `natural` is a tempting one that
    fails. The `hidden` seats are face down until the first move. A right move works however
    their cards lie, and every other move fails as they do lie, so luck solves nothing.
    """

    game: str
    theme: str
    difficulty: int
    start: AnyRound
    tricks: int
    natural: Move
    right: tuple[Move, ...]
    hidden: frozenset[int] = frozenset()

    @classmethod
    def at(cls, position: AnyRound, tricks: int, natural: Move, theme: str) -> Self:
        """The puzzle for the seat to act. `tricks` includes those that its side has won."""
        start = Layout.of(position).round()
        assert position.to_act is not None
        goal = tricks - position.won_by(position.side(position.to_act))
        _check_size(start)
        values = Search(start, start.side(PUPIL)).solve(start)
        right = tuple(move for move, won in values.items() if won >= goal)
        entry = cls(start.game, theme, UNGRADED, start, goal, natural, right)
        entry._check()
        return entry

    @classmethod
    def from_line(cls, game: str, line: str) -> Self:
        """The reverse of `as_line`. Raises WhistError if the line is damaged."""
        fields = line.strip().split("\t")
        if game not in GAMES or len(fields) != len(COLUMNS):
            raise WhistError("This puzzle is damaged: part of it is missing.")
        field = dict(zip(COLUMNS, fields, strict=True))
        try:
            start = Layout(
                game,
                parse_trumps(field["trumps"]),
                int(field["leader"]),
                _seats(field["dogs"]),
                [parse_hand(hand) for hand in field["hands"].split("/")],
                parse_hand(field["stock"]),
                parse_plays(field["trick"]),
            ).round()
            entry = cls(
                game,
                field["theme"],
                int(field["difficulty"]),
                start,
                int(field["goal"]),
                parse_move(field["natural"]),
                parse_plays(field["right"]),
                frozenset(_seats(field["hidden"])),
            )
            _check_size(start)
            entry._check()
        except (WhistError, ValueError) as error:
            raise WhistError(f"This puzzle is damaged. {error}") from None
        if entry.key != field["key"]:
            raise WhistError("This puzzle is damaged: its cards do not match its key.")
        return entry

    def _check(self) -> None:
        start, legal = self.start, set(self.start.legal_moves())
        if start.to_act != PUPIL or start.tricks:
            raise WhistError("A puzzle starts at the pupil's turn in its first trick.")
        if self.theme not in THEMES or self.difficulty not in DIFFICULTIES:
            raise WhistError("A puzzle needs a known theme, and a difficulty from 0 to 99.")
        if not self.right or self.natural in self.right or not legal >= {self.natural, *self.right}:
            raise WhistError("A puzzle needs a move that reaches its goal, and one that does not.")
        if not self.hidden <= set(start.deal.seats) - start.side(PUPIL):
            raise WhistError("Only the pupil's opponents can have hidden cards.")

    def as_line(self) -> str:
        """The `COLUMNS`, with tabs between."""
        answers = _numbers(self.hidden), str(self.natural), spaced(self.right)
        return "\t".join([self.key, self.theme, str(self.difficulty), *self._posed(), *answers])

    @property
    def key(self) -> str:
        """Eight hex digits, from the position and goal alone. Pupils' records hold it."""
        return f"{zlib.crc32('|'.join(self._posed()).encode()):08x}"

    def _posed(self) -> list[str]:
        layout = Layout.of(self.start)
        return [
            str(self.tricks),
            layout.trumps[0].upper() if layout.trumps else "NT",
            str(layout.leader),
            _numbers(layout.dogs),
            "/".join(map(spaced, layout.hands)),
            spaced(layout.stock),
            spaced(layout.trick),
        ]

    @property
    def prompt(self) -> str:
        """The goal, as a sentence."""
        goal = counted(self.tricks, "trick")
        if self.start.stock:
            return f"Win {goal} after the stock has gone."
        return (
            f"Win {goal} with your partner." if self.start.side(PUPIL) - {PUPIL} else f"Win {goal}."
        )

    @property
    def unseen(self) -> Hand:
        """The cards that the hidden seats hold, with any that lies face down."""
        held = [card for seat in self.hidden for card in self.start.hands[seat]]
        return arranged([*held, *self.start.stock[1:]]) if self.hidden else ()

    @property
    def told(self) -> str:
        """What the pupil must be told before the first move, as the table cannot show it."""
        if not self.hidden:
            under = self.start.stock[1:]
            return f"The {under[0].label} is under the face-up card." if under else ""
        names = table_of(len(self.start.hands))
        who = listed(names[seat] for seat in sorted(self.hidden) if self.start.hands[seat])
        if self.start.stock:
            return f"One of these is face down, and {who} has the rest: {labels(self.unseen)}."
        return f"{who} have these between them: {labels(self.unseen)}."

    def as_question(self) -> DecidingMove:
        """Its first move, for a class to vote on."""
        kind = _HiddenFirstMove if self.hidden else _FirstMove
        puzzle = Puzzle(self.start, self.tricks)
        return kind(position_of(self.start), self.prompt, puzzle, self.told)


@dataclass(frozen=True)
class _FirstMove(DecidingMove):
    told: str

    @property
    def background(self) -> str:
        return f"{self.told} {super().background}".strip()


class _HiddenFirstMove(_FirstMove):
    shows = "turn"

    @property
    def background(self) -> str:
        start = self.puzzle.start
        partners = [start.hands[seat] for seat in start.side(PUPIL) - {PUPIL} if start.hands[seat]]
        return (
            "".join(f"Your partner has {labels(hand)}. " for hand in partners) + super().background
        )


def _check_size(start: AnyRound) -> None:
    if max(map(len, start.deal.hands)) > MOST_CARDS or len(start.stock) > MOST_STOCK:
        raise WhistError(
            f"A puzzle has up to {MOST_CARDS} cards a hand, and a stock of {MOST_STOCK}."
        )


def _numbers(seats: Iterable[int]) -> str:
    return " ".join(map(str, sorted(seats)))


def _seats(text: str) -> list[int]:
    return [int(seat) for seat in text.split()]
