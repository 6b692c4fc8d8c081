"""Runs a pupil's own player with a time limit and its output caught, without a second thread."""

import sys
from collections.abc import Callable
from inspect import CO_GENERATOR
from io import StringIO
from time import perf_counter
from traceback import StackSummary, walk_tb
from types import FrameType
from typing import Any, TypeVar

from whist_core.rules.cards import Move
from whist_core.rules.view import AnyView
from whist_core.strategy.players.steady import Player
from whist_core.strategy.players.tournament import PlayerError, ask

MOVE_SECONDS = 5
MOST_LINES, MOST_CHARACTERS = 12, 2000
Result = TypeVar("Result")


class Printed(StringIO):
    """Stands in for the console, and keeps only the end of what is written."""

    tail = ""

    def write(self, text: str) -> int:
        self.tail = (self.tail + text)[-MOST_CHARACTERS:]
        return len(text)

    def last_lines(self) -> str:
        return "\n".join(self.tail.splitlines()[-MOST_LINES:])


class TooSlow(BaseException):
    """Not an Exception, so that a player's own `except Exception` lets it through."""


def supervised(player: Player, view: AnyView) -> Move:
    """The player's move, or a PlayerError if it is interrupted or runs out of time."""
    try:
        return with_time_limit(lambda: ask(player, view))
    except TooSlow as stop:
        reason = f"The player took more than {MOVE_SECONDS} seconds. Does a loop never end?"
        raise PlayerError(reason, view) from stop
    except KeyboardInterrupt as stop:
        reason = "The player was interrupted. If it was stuck, does a loop never end?"
        raise PlayerError(reason, view) from stop


def with_time_limit(call: Callable[[], Result]) -> Result:
    """What the call returns, or TooSlow after MOVE_SECONDS.

    The clock is read at each step of the pupil's own code, as a debugger would do it.
    So it cannot end one long call such as `time.sleep`, or a loop with a bare `except:`.
    """
    deadline = perf_counter() + MOVE_SECONDS

    def on_call(frame: FrameType, _event: str, _value: object) -> Callable[..., Any] | None:
        if _is_ours(frame):
            return None
        # `while True: pass` never begins a new line, so single steps are needed too.
        frame.f_trace_opcodes = not frame.f_code.co_flags & CO_GENERATOR
        return on_step

    def on_step(_frame: FrameType, event: str, _value: object) -> Callable[..., Any]:
        # Only a line will do in a generator: an error as one is thrown away would be ignored.
        if event in ("line", "opcode") and perf_counter() > deadline:
            raise TooSlow
        return on_step

    tracer = sys.gettrace()
    try:
        sys.settrace(on_call)
        return call()
    finally:
        sys.settrace(tracer)


def lines_at_fault(error: PlayerError) -> list[str]:
    return own_lines(error.__cause__) if error.__cause__ else []


def own_lines(error: BaseException) -> list[str]:
    """Where the pupil's own code had got to: its last three calls."""
    steps = walk_tb(error.__traceback__)
    own = [(frame, line) for frame, line in steps if not _is_ours(frame)]
    return [f"{at.name}, line {at.lineno}: {at.line}" for at in StackSummary.extract(own[-3:])]


def _is_ours(frame: FrameType) -> bool:
    return str(frame.f_globals.get("__name__")).startswith("whist_core.")
