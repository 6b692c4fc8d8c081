"""Secrets for links that work once."""

import secrets
import time
from collections.abc import Callable


class SingleUse:
    """Each token lasts for `seconds` by the wall clock, which runs on while a laptop sleeps."""

    def __init__(self, seconds: float, clock: Callable[[], float] = time.time) -> None:
        self._seconds, self._clock = seconds, clock
        self._ends: dict[str, float] = {}

    def _forget_expired(self) -> None:
        self._ends = {token: end for token, end in self._ends.items() if end > self._clock()}

    def __len__(self) -> int:
        self._forget_expired()
        return len(self._ends)

    def make(self) -> str:
        self._forget_expired()
        token = secrets.token_hex(16)
        self._ends[token] = self._clock() + self._seconds
        return token

    def spend(self, token: str) -> bool:
        """Whether it was still good. It is not afterwards."""
        self._forget_expired()
        return self._ends.pop(token, None) is not None

    def clear(self) -> None:
        self._ends.clear()
