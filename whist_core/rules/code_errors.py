"""The words for whatever goes wrong in a student's or teacher's code, in every host.

A cell's error is a sentence. A function's follows its subject, as in "Your beats raised…".
"""

import re
import reprlib
import sys
from collections.abc import Iterable
from difflib import get_close_matches
from importlib import import_module
from traceback import StackSummary, walk_tb
from types import FrameType

NO_TYPING = "A lesson cannot ask for typing with input()."
_MOST_CHARACTERS = 300
_MODULES = ("whist_core.widgets", "whist_core", "whist_core.strategy", "whist_core.records")
_OFTEN_IMPORTED = ("collections", "itertools", "math", "random", "statistics")
_UNDEFINED = re.compile(r"name '(\w+)' is not defined")
_NOT_OURS = re.compile(r"cannot import name '(\w+)' from '(whist_core[\w.]*)'")
_SYNTAX = re.compile(r"(.*) \(.*, (line \d+)\)", re.DOTALL)


class TooSlow(BaseException):
    """Not an Exception, so that a student's own `except Exception` lets it through."""

    def __init__(self, seconds: float) -> None:
        unit = "second" if seconds == 1 else "seconds"
        super().__init__(f"took more than {seconds:g} {unit}. Does a loop never end?")


def cell_error(error: BaseException) -> str:
    return _plainly(error) or _as_python_says(type(error).__name__, str(error))


def kernel_error(kind: str, message: str) -> str:
    """A cell's error, from its class's name and its message, which is all that a kernel sends."""
    return _from_text(kind, message) or _as_python_says(kind, message)


def function_error(error: BaseException) -> str:
    """What the function did, to the end of the sentence: "raised KeyError: 3."."""
    if isinstance(error, TooSlow):
        return str(error)
    if isinstance(error, KeyboardInterrupt):
        return "was interrupted. If it was stuck, does a loop never end?"
    message = (_plainly(error) or str(error))[:_MOST_CHARACTERS]
    return _ended(f"raised {_as_python_says(type(error).__name__, message)}")


def function_error_and_line(error: BaseException) -> str:
    """For a place that has no room for `own_lines`."""
    return function_error(error) + "".join(f" (In {line})" for line in own_lines(error)[-1:])


def wrong_return(value: object, wanted: str) -> str:
    """For a function whose answer is of the wrong kind."""
    hint = " Is a return missing?" if value is None else ""
    return f"returned {reprlib.repr(value)}, which is not {wanted}.{hint}"


def own_lines(error: BaseException) -> list[str]:
    """Where the author's own code had got to: its last three calls."""
    calls = StackSummary.extract(_own_frames(error)[-3:])
    return [f"{at.name}, line {at.lineno}: {at.line or ''}".removesuffix(": ") for at in calls]


def _own_frames(error: BaseException) -> list[tuple[FrameType, int]]:
    libraries = sys.stdlib_module_names | {"whist_core"}
    return [
        (frame, line)
        for frame, line in walk_tb(error.__traceback__)
        if str(frame.f_globals.get("__name__")).partition(".")[0] not in libraries
    ]


def _as_python_says(kind: str, message: str) -> str:
    return f"{kind}: {message}" if message else kind


def _ended(text: str) -> str:
    return text if text.endswith((".", "?", "!")) else f"{text}."


def _plainly(error: BaseException) -> str:
    """Empty where we have no better words than Python's."""
    message = str(error)
    if isinstance(error, AttributeError) and error.name:
        public = (name for name in dir(error.obj) if not name.startswith("_"))
        if guess := _guess(error.name, public):
            return f"{_ended(message)} {guess}"
    if isinstance(error, NameError) and (found := _UNDEFINED.match(message)):
        frames = [frame for frame, _ in _own_frames(error)[-1:]]
        return _undefined(found[1], [n for at in frames for n in (*at.f_locals, *at.f_globals)])
    return _from_text(type(error).__name__, message)


def _from_text(kind: str, message: str) -> str:
    if kind in ("WhistError", "IllegalMove"):
        return message
    if kind == "NameError" and (found := _UNDEFINED.match(message)):
        return _undefined(found[1], [])
    if kind == "ImportError" and (found := _NOT_OURS.match(message)):
        name, modules = found[1], _public_names()
        hint = f"It is in {modules[name]}." if name in modules else _guess(name, modules)
        return f"{found[2]} has nothing called {name}. {hint}".strip()
    if kind in ("SyntaxError", "IndentationError", "TabError") and (
        found := _SYNTAX.fullmatch(message)
    ):
        if re.search("[“”‘’]", found[1]):
            return f'The quotes in {found[2]} are curly. Type straight ones, like "this".'
        return _ended(f"Python cannot read {found[2]}: {found[1]}")
    return NO_TYPING if kind == "StdinNotImplementedError" else ""


def _undefined(name: str, in_scope: list[str]) -> str:
    modules = _public_names()
    if name in modules or name in _OFTEN_IMPORTED:
        line = f"from {modules[name]} import {name}" if name in modules else f"import {name}"
        return f"{name} has not been imported. The lesson's first code cell needs this line: {line}"
    hint = _guess(name, [*in_scope, "True", "False", "None"]) or _guess(name, modules)
    hint = hint or f'Run the cell that defines it. If it is text, put it in quotes: "{name}".'
    return f"Nothing is called {name}. {hint}"


def _guess(name: str, names: Iterable[str]) -> str:
    likely = get_close_matches(name, set(names) - {name}, n=1, cutoff=0.75)
    return f"Did you mean {likely[0]}?" if likely else ""


def _public_names() -> dict[str, str]:
    """The module of each. They are loaded by name, and only once something is wrong."""
    return {name: module for module in _MODULES for name in import_module(module).__all__}
