"""What a pupil's tries at one game's puzzles add up to. Nothing is stored but the tries."""

from typing import NamedTuple

from whist_core.teaching.puzzles.level import Level
from whist_core.teaching.puzzles.themes import OWN
from whist_core.teaching.puzzles.tries import Try

WAITS = (5, 25)
"""How many other puzzles come before a missed one's first return, and before its second."""


class _Return(NamedTuple):
    due: int
    times_right: int


class History:
    """`latest` has the number of the latest try at each key, and `solved` has each one's theme."""

    def __init__(self) -> None:
        self.tries: list[Try] = []
        self.level = Level()
        self.latest: dict[str, int] = {}
        self.solved: dict[str, str] = {}
        self._returns: dict[str, _Return] = {}
        self._last_repeat: int | None = None

    def add(self, one: Try) -> None:
        """A puzzle met before says nothing of the level, nor does one with no known difficulty."""
        number = len(self.tries)
        if one.key in self.latest:
            self._last_repeat = number
        elif one.theme != OWN:
            self.level = self.level.after(one.difficulty, one.right)
        self.tries.append(one)
        self.latest[one.key] = number
        if not one.right:
            self._wait(one.key, times_right=0)
            return
        self.solved[one.key] = one.theme
        if (awaited := self._returns.get(one.key)) and awaited.due <= number:
            self._wait(one.key, awaited.times_right + 1)

    def _wait(self, key: str, times_right: int) -> None:
        if times_right < len(WAITS):
            self._returns[key] = _Return(len(self.tries) + WAITS[times_right], times_right)
        else:
            del self._returns[key]

    def due(self) -> list[str]:
        """The keys of the missed puzzles that have waited long enough, the longest first."""
        ready = (key for key, awaited in self._returns.items() if awaited.due <= len(self.tries))
        return sorted(ready, key=self._returns.__getitem__)

    def repeated_within(self, tries: int) -> bool:
        return self._last_repeat is not None and self._last_repeat >= len(self.tries) - tries
