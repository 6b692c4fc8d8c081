"""Runs a pupil's own player with a time limit and its output caught, without a second thread."""

import sys
from collections.abc import Callable
from inspect import CO_GENERATOR
from io import StringIO
from time import perf_counter
from types import FrameType
from typing import Any, TypeVar

from whist_core.rules.cards import Move
from whist_core.rules.code_errors import TooSlow, function_error
from whist_core.rules.view import AnyView
from whist_core.strategy.players.steady import Player
from whist_core.strategy.players.tournament import PlayerError

MOVE_SECONDS = 5
MOST_LINES, MOST_CHARACTERS = 12, 2000
ACCIDENTS = (Exception, SystemExit, KeyboardInterrupt, TooSlow)
"""All the ways in which a call under `with_time_limit` may fail."""
Result = TypeVar("Result")


class Printed(StringIO):
    """Stands in for the console, and keeps only the end of what is written."""

    tail = ""

    def write(self, text: str) -> int:
        self.tail = (self.tail + text)[-MOST_CHARACTERS:]
        return len(text)

    def last_lines(self) -> str:
        return "\n".join(self.tail.splitlines()[-MOST_LINES:])


def supervised(player: Player, view: AnyView) -> Move:
    """The player's move, or a PlayerError if it raises, is interrupted or runs out of time."""
    try:
        return with_time_limit(lambda: player(view))
    except ACCIDENTS as error:
        raise PlayerError(f"The player {function_error(error)}", view) from error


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
            raise TooSlow(MOVE_SECONDS)
        return on_step

    tracer = sys.gettrace()
    try:
        sys.settrace(on_call)
        return call()
    finally:
        sys.settrace(tracer)


def _is_ours(frame: FrameType) -> bool:
    return str(frame.f_globals.get("__name__")).startswith("whist_core.")
