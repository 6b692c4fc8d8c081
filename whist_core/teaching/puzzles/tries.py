"""A try at a puzzle. Its exercise's id says all that a level or a report needs of the puzzle."""

import re
from typing import NamedTuple

from whist_core.rules.registry import GAMES
from whist_core.teaching.progress import Go

# A class takes ids of up to 80 characters, and a puzzle's name may need half of them.
LONGEST_ID = 40
_ENDING = r"-([0-9]{1,2})-([0-9a-f]{8})"
_NAME = re.compile(rf"([a-z]+)-([a-z-]+){_ENDING}")
_EXERCISE = re.compile(rf"(.+){_ENDING}")


class Try(NamedTuple):
    """The first try at one showing of a puzzle."""

    game: str
    theme: str
    difficulty: int
    key: str
    right: bool

    @classmethod
    def of(cls, go: Go) -> "Try | None":
        """None if it was at something other than a puzzle."""
        found = _NAME.fullmatch(go.name)
        return cls(found[1], found[2], int(found[3]), found[4], go.right) if found else None

    @property
    def name(self) -> str:
        """Its exercise's id, less the activity's: "classic-finesse-42-9f3a01bc"."""
        return f"{self.game}-{self.theme}-{self.difficulty}-{self.key}"


def family_of(exercise: str) -> str | None:
    """Such as "puzzles-classic-finesse", or None if the exercise is no puzzle from a bank."""
    found = _EXERCISE.fullmatch(exercise)
    return found[1] if found and any(f"-{game}-" in found[1] for game in GAMES) else None
