"""Checking what a teacher gave one of the public calls, against the call's own signature.

The type-checking libraries take text for a `Sequence[str]`, which is a slip that we must catch.
"""

import difflib
import inspect
import reprlib
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache, wraps
from numbers import Integral
from types import NoneType, UnionType
from typing import Any, ParamSpec, Union, get_args, get_origin, get_type_hints

from whist_core.games.knockout.chances.own_event import Event
from whist_core.rules.errors import WhistError
from whist_core.rules.wording import listed
from whist_core.table.activity import Activity
from whist_core.widgets.hosts import for_this_host

Arguments = ParamSpec("Arguments")

_TYPE_IN_WORDS: dict[object, str] = {
    str: "text in quotes",
    int: "a whole number",
    bool: "True or False",
    Sequence: "a list in square brackets, where each is {}",
    Mapping: 'like {{"KH": "Your words."}}',
    Callable: "a function",
    Event: "the name of a chance in quotes, or a function with no brackets after it",
}


def checked(call: Callable[Arguments, Activity]) -> Callable[Arguments, Any]:
    """Make a public call, which refuses a misspelt, missing or mistyped argument by name.

    In a kernel, it gives its activity as a widget.
    """

    @wraps(call)
    def checking(*given: Arguments.args, **named: Arguments.kwargs) -> Any:
        types = _argument_types(call)
        parameters = inspect.signature(call).parameters.values()
        for word, value in _by_name(call.__name__, parameters, types, given, named).items():
            if not _fits(value, types[word]):
                should, shown = _described(types[word]), reprlib.repr(value)
                raise WhistError(f"In {call.__name__}, {word} should be {should}, not {shown}.")
        return for_this_host(call(*given, **named))

    return checking


def check_names(init: Callable[Arguments, None]) -> Callable[Arguments, None]:
    """Have a class's `__init__` refuse a misspelt or missing argument in the same words."""
    _self, *parameters = inspect.signature(init).parameters.values()
    name, known = init.__qualname__.partition(".")[0], [each.name for each in parameters]

    @wraps(init)
    def checking(*given: Arguments.args, **named: Arguments.kwargs) -> None:
        _by_name(name, parameters, known, given[1:], named)
        init(*given, **named)

    return checking


@cache
def _argument_types(call: Callable[..., object]) -> dict[str, Any]:
    """The type of each argument, with those of a `**options: Unpack[...]` among them."""
    types = get_type_hints(call)
    del types["return"]
    if options := inspect.getfullargspec(call).varkw:
        types |= get_type_hints(*get_args(types.pop(options)))
    return types


def _by_name(
    name: str,
    parameters: Collection[inspect.Parameter],
    known: Collection[str],
    given: tuple[object, ...],
    named: dict[str, Any],
) -> dict[str, Any]:
    """The values given, so long as each has its place and none is missing."""
    first = [each.name for each in parameters if each.kind is each.POSITIONAL_OR_KEYWORD]
    needed = [p.name for p in parameters if p.default is p.empty and p.kind is not p.VAR_KEYWORD]
    written = ", ".join(word if word in first else f"{word}=..." for word in needed)
    form = f"Write it as {name}({written})."

    for word in named:
        if word not in known:
            raise WhistError(f"{name} has no argument called {word}. {_suggestion(word, known)}")
    if len(given) > len(first) or named.keys() & first[: len(given)]:
        raise WhistError(f"{name} was given too many values that have no name. {form}")
    values = dict(zip(first, given, strict=False)) | named
    if missing := [word for word in needed if word not in values]:
        raise WhistError(f"{name} is missing its {listed(missing)}. {form}")
    return values


def _suggestion(word: str, known: Collection[str]) -> str:
    if likely := difflib.get_close_matches(word.lower(), known, n=1):
        return f"Did you mean {likely[0]}?"
    return f"It takes {listed(known)}." if known else "It takes none."


def _fits(value: Any, kind: Any) -> bool:
    origin, inner = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return any(_fits(value, option) for option in inner)
    if origin is Mapping:
        return isinstance(value, Mapping) and all(
            _fits(key, inner[0]) and _fits(item, inner[1]) for key, item in value.items()
        )
    if origin in (Sequence, Iterable):
        if isinstance(value, str) or not isinstance(value, Iterable):
            return False
        if isinstance(value, Collection):
            return all(_fits(item, inner[0]) for item in value)
        # Looking through a generator would use it up.
        return origin is Iterable
    return isinstance(value, Integral if kind in (int, bool) else origin or kind)


def _described(kind: Any) -> str:
    """Of several ways to give a value, the first is the usual one."""
    origin, inner = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return _described(next(option for option in inner if option is not NoneType))
    words = _TYPE_IN_WORDS[origin or kind]
    return words.format(_described(inner[0]) if origin is Sequence else "")
