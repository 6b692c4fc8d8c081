"""What to tell a teacher about a cell that raised an error."""

import difflib
import re
from importlib import import_module

_MODULES = ("whist_core.widgets", "whist_core", "whist_core.strategy", "whist_core.records")
_UNDEFINED = re.compile(r"name '(\w+)' is not defined")
_NOT_OURS = re.compile(r"cannot import name '(\w+)' from '(whist_core[\w.]*)'")
_SYNTAX = re.compile(r"(.*) \(.*, (line \d+)\)", re.DOTALL)


def _public_names() -> dict[str, str]:
    """The module of each. Loading them is slow, so a server waits until something is wrong."""
    return {name: module for module in _MODULES for name in import_module(module).__all__}


def advice(kind: str, message: str) -> str:
    """From the name of the error's class and its message, which is all that a kernel sends."""
    if kind in ("WhistError", "IllegalMove"):
        return message
    if kind == "NameError" and (found := _UNDEFINED.match(message)):
        return _undefined(found[1])
    if kind == "ImportError" and (found := _NOT_OURS.match(message)):
        return f"{found[2]} has nothing called {found[1]}. {_meant(found[1])}".strip()
    if kind in ("SyntaxError", "IndentationError") and (found := _SYNTAX.fullmatch(message)):
        if re.search("[“”‘’]", found[1]):
            return f'The quotes in {found[2]} are curly. Type straight ones, like "this".'
        return f"Python cannot read {found[2]} of the cell: {found[1].removesuffix('.')}".strip()
    if kind == "StdinNotImplementedError":
        return "A lesson cannot ask for typing with input()."
    return f"{kind}: {message}" if message else kind


def _undefined(name: str) -> str:
    if module := _public_names().get(name):
        return (
            f"{name} has not been imported. The lesson's first code cell needs this line: "
            f"from {module} import {name}"
        )
    hint = _meant(name) or f'If it is meant as text, put it in quotes: "{name}".'
    return f"Nothing is called {name}. {hint}"


def _meant(name: str) -> str:
    modules = _public_names()
    if name in modules:
        return f"It is in {modules[name]}."
    likely = difflib.get_close_matches(name, modules, n=1, cutoff=0.8)
    return f"Did you mean {likely[0]}?" if likely else ""
