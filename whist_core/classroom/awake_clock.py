"""The clock of the live pages, which stops while the computer is asleep."""

import threading
from time import monotonic

_LONGEST_GAP_SECONDS = 2


class AwakeClock:
    """Seconds for which the server has been running. It must be read at least once a second.

    On some systems `monotonic` runs on through a sleep, and on all through a suspended process.
    Nobody could reach a table in that time, so a longer gap between readings counts as a short one.
    """

    def __init__(self) -> None:
        self._awake = self._last_read = monotonic()
        self._lock = threading.Lock()

    def __call__(self) -> float:
        with self._lock:
            now = monotonic()
            self._awake += min(now - self._last_read, _LONGEST_GAP_SECONDS)
            self._last_read = now
            return self._awake
