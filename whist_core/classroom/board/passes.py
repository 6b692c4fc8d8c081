"""The passes of a teacher's paired phones. They are kept in memory, until the lesson ends."""

import secrets
import time
from collections.abc import Callable

from whist_core.classroom.single_use import SingleUse

PASS_COOKIE = "whist-pass"
CODE_SECONDS = 120


class Passes:
    def __init__(self, clock: Callable[[], float] = time.time) -> None:
        self._codes = SingleUse(CODE_SECONDS, clock)
        self._passes: set[str] = set()

    def __len__(self) -> int:
        return len(self._passes)

    def __contains__(self, given: object) -> bool:
        return given in self._passes

    @property
    def is_offering(self) -> bool:
        return bool(self._codes)

    def offer(self) -> str:
        """A code to pair with, in place of any earlier one."""
        self._codes.clear()
        return self._codes.make()

    def exchange(self, code: str) -> str | None:
        """A new pass, unless the code is wrong, used or too old."""
        if not self._codes.spend(code):
            return None
        self._passes.add(made := secrets.token_hex(16))
        return made

    def clear(self) -> None:
        self._codes.clear()
        self._passes.clear()
