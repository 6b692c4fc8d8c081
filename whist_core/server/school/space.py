"""How much of `most_megabytes` the school's classes have used."""

import math
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

# The rest is for pupils' work, so that no upload can stop every class.
_SHARE_FOR_ADDING_CLASSES = 0.9
_SECONDS_BETWEEN_MEASURES = 1


class Space:
    """Archived and deleted classes count. Any thread may ask."""

    def __init__(self, path: Path, megabytes: int, clock: Callable[[], float]) -> None:
        self.path, self._most, self._clock = path, megabytes * 1_000_000, clock
        self._measured_at, self._was_full = -math.inf, False

    def is_full(self) -> bool:
        """Each pupil's post asks, so the answer may be a second old."""
        if abs((now := self._clock()) - self._measured_at) >= _SECONDS_BETWEEN_MEASURES:
            self._was_full, self._measured_at = self._used() >= self._most, now
        return self._was_full

    def is_nearly_full(self, adding: int = 0) -> bool:
        return self._used() + adding > self._most * _SHARE_FOR_ADDING_CLASSES

    def _used(self) -> int:
        used = 0
        for file in self.path.rglob("*.sqlite"):
            # It may have just been moved or erased.
            with suppress(FileNotFoundError):
                used += file.stat().st_size
        return used
