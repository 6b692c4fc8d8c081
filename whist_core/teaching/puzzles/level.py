"""A pupil's level at one game's puzzles, on the scale of their difficulty: 0 to 99."""

from math import exp
from typing import NamedTuple

HIGHEST = 99
STEPS = 10
_ONE_STEP = (HIGHEST + 1) // STEPS
# A pupil is expected to solve about two in three of the puzzles at their own level.
_EASE, _SPREAD = 8, 12
_FIRST_MOVE, _LEAST_MOVE, _PUZZLES_TO_HALVE_IT = 40, 4, 6


class Level(NamedTuple):
    """`puzzles` are how many it rests on. It moves less as they mount up, and one step at most."""

    value: float = 15
    puzzles: int = 0

    def after(self, difficulty: int, right: bool) -> "Level":
        expected = 1 / (1 + exp((difficulty - self.value - _EASE) / _SPREAD))
        most = max(_LEAST_MOVE, _FIRST_MOVE / (1 + self.puzzles / _PUZZLES_TO_HALVE_IT))
        moved = self.value + min(max((right - expected) * most, -_ONE_STEP), _ONE_STEP)
        return Level(min(max(moved, 0), HIGHEST), self.puzzles + 1)

    @property
    def shown(self) -> int:
        """From 1 to `STEPS`."""
        return 1 + int(self.value) // _ONE_STEP
