"""The errors that the package raises. Their messages are written to be shown to a pupil."""

import linecache
from traceback import walk_tb


class WhistError(ValueError):
    """A card, hand, setting or file that cannot be used."""

    def _render_traceback_(self) -> list[str]:
        """What a notebook shows: the message, then only the lines that its author wrote."""
        shown = [f"{type(self).__name__}: {self}"]
        for frame, line in walk_tb(self.__traceback__):
            if frame.f_globals.get("__name__") == "__main__":
                source = linecache.getline(frame.f_code.co_filename, line).strip()
                shown.append(f"  Line {line}: {source}")
        return shown


class IllegalMove(WhistError):
    """A move that the rules forbid here. The message speaks to the player who tried it.

    `rule` is the number of the rule. `fault` says the same of somebody else, after their name.
    """

    def __init__(self, message: str, rule: int = 0, fault: str = "") -> None:
        super().__init__(message)
        self.rule = rule
        self.fault = fault
