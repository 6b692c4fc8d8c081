"""The browser's record of a pupil's progress, as Python reads it.

The record comes from a visitor, so whatever does not have the right shape is left out.
"""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from typing import Any, Literal, NamedTuple

from whist_core.games.knockout.rules.game import Game
from whist_core.games.knockout.rules.house import Rules
from whist_core.games.two_sided.by_id import SIDED
from whist_core.rules.errors import WhistError
from whist_core.rules.game import AnyGame
from whist_core.teaching.deal_names import name_for
from whist_core.teaching.mistakes import MISTAKES
from whist_core.teaching.position import PUPIL, table_of

FORMAT = 2
_LONGEST_TEXT = 200

# A finish is the end of something that is not marked, such as a game, won or lost.
Kind = Literal["answer", "finish"]


class Attempt(NamedTuple):
    """An answer or a finish. `tests` are the named mistakes that its question would expose.

    The browser gives it its `id`, and `at` by the device's clock.
    """

    exercise: str
    at: int
    right: bool
    first: bool
    mistake: str | None = None
    tests: tuple[str, ...] = ()
    id: str = ""
    kind: Kind = "answer"

    @classmethod
    def finish(cls, exercise: str, at: int = 0, id: str = "") -> Attempt:
        """It is `right` so that it earns the exercise's star, but it is never scored."""
        return cls(exercise, at, right=True, first=False, id=id, kind="finish")

    @classmethod
    def from_json(cls, exercise: str, data: object) -> Attempt | None:
        """None if it has the wrong shape. A mistake that this version does not know is left out.

        A browser checks with no Python at hand, so a test holds `isAttempt` in progress.js to this.
        """
        match data:
            case {
                "id": id,
                "at": at,
                "right": bool(right),
                "first": bool(first),
                "mistake": mistake,
                "tests": list(tests),
                "kind": "answer" | "finish" as kind,
            } if (
                is_safe_integer(at)
                and all(map(_is_text, [id, *tests]))
                and (mistake is None or _is_text(mistake))
            ):
                made = mistake if mistake in MISTAKES and not right else None
                tested = set(tests)
                known = tuple(name for name in MISTAKES if name in tested)
                return cls(exercise, at, right, first, made, known, id, kind)
        return None

    def as_json(self) -> dict[str, object]:
        """In the browser's order, since it compares records as text to see if one has changed."""
        marks = {"right": self.right, "first": self.first, "mistake": self.mistake}
        return {"id": self.id, "at": self.at, **marks, "tests": self.tests, "kind": self.kind}


@dataclass(frozen=True)
class SavedGame:
    """`typed` is the deal's name, if it was given one.

    A game has `ended_before` if the pupil has reached its end and taken a move back.
    """

    game: AnyGame
    opponents: str
    typed: str = ""
    ended_before: bool = False

    @classmethod
    def from_json(cls, data: object) -> SavedGame | None:
        """The game, with every move checked by the engine; None if it could not be played."""
        match data:
            case {"seed": int(seed), "opponents": str(opponents), "moves": list(moves), **rest}:
                with suppress(WhistError):
                    game = reduce(lambda game, move: game.play(move), moves, _dealt(seed, rest))
                    typed = name_for(seed, rest.get("name"))
                    return cls(game, opponents, typed, rest.get("ended_before") is True)
        return None

    @property
    def name(self) -> str:
        """What to type for these cards. A seed that was written into a file may have no name."""
        return self.typed or name_for(self.game.seed, str(self.game.seed))

    @property
    def in_play(self) -> bool:
        """Whether the pupil, who leads first, has made a move and can still win."""
        game = self.game
        return bool(game.moves) and game.winner is None and PUPIL in game.round.deal.seats

    def carries_on(self, earlier: SavedGame) -> bool:
        """Whether this is the same game, at that point or a later one."""
        own, other = (SavedGame(one.game, one.opponents).as_json() for one in (self, earlier))
        return own | {"moves": own["moves"][: len(other["moves"])]} == other

    def as_json(self) -> dict[str, Any]:
        game = self.game
        kind: dict[str, object] = {"format": 1, "game": game.round.game}
        if isinstance(game, Game):
            kind = {"players": len(game.players), "dogs_life": game.rules.dogs_life}
        return {
            "seed": game.seed,
            **kind,
            "opponents": self.opponents,
            "moves": [str(move) for move in self.game.moves],
        } | self.optional_keys()

    def optional_keys(self) -> dict[str, object]:
        keys = {"name": self.typed, "ended_before": self.ended_before}
        return {key: value for key, value in keys.items() if value}


def _dealt(seed: int, saved: Mapping[Any, object]) -> AnyGame:
    match saved:
        case {"format": 1, "game": str(id)} if id in SIDED:
            return SIDED[id].new(table_of(SIDED[id].kind.players), seed)
        case {"players": int(players), "dogs_life": str(dogs_life)}:
            return Game.new(table_of(players), seed, Rules(dogs_life))
    raise WhistError("This is not a saved game.")


@dataclass(frozen=True)
class Progress:
    """Reads a part of the record only when it is asked for, as most tables need little of it.

    progress.js has already migrated an older record, and sends no part of a newer one.
    """

    record: object = None

    def attempts(self, exercise: str | None = None) -> list[Attempt]:
        """Attempts at one exercise, or at all of them, oldest first."""
        stored = self._part("attempts")
        read = (
            Attempt.from_json(name, item)
            for name, items in stored.items()
            if exercise in (None, name) and isinstance(items, list)
            for item in items
        )
        return sorted(filter(None, read), key=lambda attempt: attempt.at)

    def game(self) -> SavedGame | None:
        return SavedGame.from_json(self._part("game"))

    def kept(self, shelf: str) -> dict[str, object]:
        """An activity's unfinished work, by name. The activity checks each value."""
        return {
            name.removeprefix(f"{shelf}:"): item["value"]
            for name, item in self._part("kept").items()
            if name.startswith(f"{shelf}:") and isinstance(item, dict) and item.get("value")
        }

    def has_game(self) -> bool:
        """Whether there is a game, even one that cannot be played."""
        return bool(self._part("game"))

    def _part(self, name: str) -> dict[str, Any]:
        part = self.record.get(name) if isinstance(self.record, dict) else None
        return part if isinstance(part, dict) else {}


def is_safe_integer(value: object) -> bool:
    """Whether it is a whole number that JavaScript holds exactly."""
    return type(value) is int and abs(value) < 2**53


def _is_text(value: object) -> bool:
    return isinstance(value, str) and len(value) <= _LONGEST_TEXT
