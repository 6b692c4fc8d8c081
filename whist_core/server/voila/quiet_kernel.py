"""What runs in a kernel of `whist serve`: ipykernel, less the chatter that no page listens to.

Each message passes through two threads here and then the server. When a class opens a lesson,
that costs more than the cells do.
"""

from typing import Any

from ipykernel.iostream import OutStream
from ipykernel.ipkernel import IPythonKernel


class QuietKernel(IPythonKernel):
    def _publish_execute_input(self, *_: Any) -> None:
        """ipykernel sends every cell's code back to whoever sent it."""

    def _publish_status(self, status: str, channel: str, parent: Any = None) -> None:
        """It says that it is busy before every request. Only the word that it is done is read."""
        if status != "busy":
            super()._publish_status(status, channel, parent)  # type: ignore[no-untyped-call]


class QuietStream(OutStream):
    """ipykernel flushes six times for a cell, and each time waits for another thread."""

    written = False

    def write(self, string: str) -> int | None:  # type: ignore[override]
        count: int | None = super().write(string)
        self.written = True
        return count

    def flush(self) -> None:
        if self.written:
            self.written = False
            super().flush()  # type: ignore[no-untyped-call]
