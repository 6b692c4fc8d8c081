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
from typing import Any, ParamSpec, TypeVar, Union, get_args, get_origin, get_type_hints

from whist_core.rules.errors import WhistError
from whist_core.rules.wording import listed

Arguments = ParamSpec("Arguments")
Made = TypeVar("Made")

_TYPE_IN_WORDS: dict[object, str] = {
    str: "text in quotes",
    int: "a whole number",
    bool: "True or False",
    Sequence: "a list in square brackets, where each is {}",
    Mapping: 'like {{"KH": "Your words."}}',
    Callable: "a player",
}


def checked(call: Callable[Arguments, Made]) -> Callable[Arguments, Made]:
    """Refuse a misspelt, missing or mistyped argument in words that name the call."""

    @wraps(call)
    def checking(*given: Arguments.args, **named: Arguments.kwargs) -> Made:
        _check(call, given, named)
        return call(*given, **named)

    return checking


@cache
def _argument_types(call: Callable[..., object]) -> dict[str, Any]:
    """The type of each argument, with those of a `**options: Unpack[...]` among them."""
    types = get_type_hints(call)
    del types["return"]
    if options := inspect.getfullargspec(call).varkw:
        types |= get_type_hints(*get_args(types.pop(options)))
    return types


def _check(call: Callable[..., object], given: tuple[object, ...], named: dict[str, Any]) -> None:
    name, parameters = call.__name__, inspect.signature(call).parameters.values()
    types = _argument_types(call)
    first = [each.name for each in parameters if each.kind is each.POSITIONAL_OR_KEYWORD]
    needed = [p.name for p in parameters if p.default is p.empty and p.kind is not p.VAR_KEYWORD]
    written = ", ".join(word if word in first else f"{word}=..." for word in needed)
    form = f"Write it as {name}({written})."

    for word in named:
        if word not in types:
            raise WhistError(f"{name} has no argument called {word}. {_suggestion(word, types)}")
    if len(given) > len(first) or named.keys() & first[: len(given)]:
        raise WhistError(f"{name} was given too many values that have no name. {form}")
    values = dict(zip(first, given, strict=False)) | named
    if missing := [word for word in needed if word not in values]:
        raise WhistError(f"{name} is missing its {listed(missing)}. {form}")
    for word, value in values.items():
        if not _fits(value, types[word]):
            should = _described(types[word])
            raise WhistError(f"In {name}, {word} should be {should}, not {reprlib.repr(value)}.")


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
