"""A school's log, which holds no name, secret or address.

An exception's text may quote what a visitor sent, and so may any library's message. So of those it
keeps only the kind of fault and the lines of code.
"""

import logging
import traceback

from tornado.web import RequestHandler

_log = logging.getLogger(__name__)


class _WithoutData(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        words = f"A fault was reported at {record.filename}:{record.lineno}."
        if record.name.startswith("whist_core."):
            given = tuple(map(_without_text, record.args or ()))
            words = str(record.msg) % given if given else str(record.msg)
        lines = [f"{record.levelname} {record.name}: {words}\n"]
        if record.exc_info and (error := record.exc_info[1]):
            lines += [*traceback.format_tb(record.exc_info[2]), str(_without_text(error))]
        return "".join(lines).rstrip()


def _without_text(value: object) -> object:
    """The system's own reason, such as a full disk, is safe and is what a reader needs."""
    if isinstance(value, OSError) and value.errno:
        return f"{type(value).__name__} ({value.strerror})"
    return type(value).__name__ if isinstance(value, BaseException) else value


def configure() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_WithoutData())
    logging.basicConfig(level=logging.ERROR, handlers=[handler], force=True)
    logging.getLogger("whist_core").setLevel(logging.WARNING)
    # Or a message that cannot be formatted would be printed with all that it was given.
    logging.raiseExceptions = False


def log_request(handler: RequestHandler) -> None:
    """Only one that the server got wrong, by its handler and its class's prefix."""
    if handler.get_status() == 500:
        _log.error("500 from %s under %s", type(handler).__name__, handler.settings["base_url"])
