"""Keeps the server's background loops going when one of their jobs fails."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

_log = logging.getLogger(__name__)


class ErrorLog:
    """A job that is repeated may fail many times a second, so each error is logged once."""

    def __init__(self) -> None:
        self._logged: set[tuple[str, type]] = set()

    @contextmanager
    def catching(self, job: str) -> Iterator[None]:
        """`job` finishes the sentence "The tutorial could not …"."""
        try:
            yield
        except Exception as error:
            if (job, type(error)) not in self._logged:
                self._logged.add((job, type(error)))
                message = "The tutorial could not %s, and will keep trying: %s"
                _log.error(message, job, error, exc_info=not isinstance(error, OSError))
