"""What a pupil's page posts, checked. Nothing else from a visitor reaches the class file."""

import json
import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple

from whist_core.teaching.progress import Attempt, is_safe_integer

NICKNAME_LENGTH = 24
CLASS_NAME_LENGTH = 60
REMARK_LENGTH = 300
ATTEMPTS_IN_A_POST = 100
# Normalising takes time by the square of the length, so nothing longer is looked at.
LONGEST_TYPED = 200
_MOST_TESTS = 8
_DAMAGED_CODE = "The code in it is damaged."
_YEAR_2100 = 4_102_444_800_000
_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9-]{0,79}")
# Emoji and Persian need these two. Other invisible characters only disguise or reverse a name.
_JOINERS = "\u200c\u200d"


class Refused(Exception):
    """A status code, and a sentence for whoever asked."""

    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status


class Kept(NamedTuple):
    """A piece of unfinished work. Only its activity reads the `value`, which is JSON."""

    name: str
    version: int
    value: str

    def replaces(self, other: "Kept") -> bool:
        """The higher version wins. At the same version, a value wins over a deletion."""
        return (self.version, self.value != "null") > (other.version, other.value != "null")


class CodeCell(NamedTuple):
    source: str
    changed: bool


class LessonCode(NamedTuple):
    """All the code of one lesson, as a student handed it in."""

    title: str
    cells: list[CodeCell]


def code_in(item: object) -> LessonCode:
    match item:
        case {"title": str(title), "cells": list(items)} if 0 < len(title) <= LONGEST_TYPED:
            return LessonCode(_one_line(title), [_code_cell(cell) for cell in items])
    raise Refused(400, _DAMAGED_CODE)


def _code_cell(item: object) -> CodeCell:
    match item:
        case {"source": str(source), "changed": bool(changed)}:
            return CodeCell(source, changed)
    raise Refused(400, _DAMAGED_CODE)


def nickname_in(typed: object) -> str:
    return _name_in(typed, "nickname", NICKNAME_LENGTH)


def class_name_in(typed: object) -> str:
    return _name_in(typed, "class name", CLASS_NAME_LENGTH)


def _name_in(typed: object, what: str, longest: int) -> str:
    too_long = Refused(400, f"That {what} is too long. Use {longest} letters or fewer.")
    if isinstance(typed, str) and len(typed) > LONGEST_TYPED:
        raise too_long
    name = _one_line(typed) if isinstance(typed, str) else ""
    if not any(unicodedata.category(c)[0] in "LNPS" for c in name):
        raise Refused(400, f"Type a {what} first.")
    if len(name) > longest:
        raise too_long
    return name


def remark_in(typed: object) -> str:
    if not isinstance(typed, str) or len(typed) > REMARK_LENGTH:
        raise Refused(400, f"A comment is text, of at most {REMARK_LENGTH} characters.")
    return _one_line(typed)


def _one_line(typed: str) -> str:
    spaced = re.sub(r"\s", " ", typed)
    seen = (c for c in spaced if unicodedata.category(c) not in ("Cc", "Cf", "Cs") or c in _JOINERS)
    return " ".join(unicodedata.normalize("NFC", "".join(seen)).split())


def plain(typed: object) -> str:
    """Only the letters and digits, in one case: what counts in a code or key, or in sorting."""
    text = unicodedata.normalize("NFKD", typed[:LONGEST_TYPED]) if isinstance(typed, str) else ""
    return "".join(filter(str.isalnum, text.casefold()))


def attempts_in(items: object) -> list[Attempt]:
    """The valid attempts, oldest first. An invalid one must not hold up the others."""
    if not isinstance(items, list) or len(items) > ATTEMPTS_IN_A_POST:
        raise Refused(400, f"attempts must be a list of at most {ATTEMPTS_IN_A_POST}.")
    return sorted(filter(None, map(_attempt, items)), key=lambda attempt: attempt.at)


def _attempt(item: object) -> Attempt | None:
    """`Attempt` checks the shape. The board adds limits, since it stores what anyone posts."""
    match item:
        case {"exercise": str(exercise), **rest} if _NAME.fullmatch(exercise):
            attempt = Attempt.from_json(exercise, {"kind": "answer", **rest})
            if attempt and _NAME.fullmatch(attempt.id) and 0 <= attempt.at < _YEAR_2100:
                return attempt._replace(tests=attempt.tests[:_MOST_TESTS])
    return None


def kept_in(items: object) -> list[Kept]:
    if not isinstance(items, dict) or len(items) > ATTEMPTS_IN_A_POST:
        raise Refused(400, f"kept must be an object of at most {ATTEMPTS_IN_A_POST} names.")
    return [kept for name, item in items.items() if (kept := _kept(name, item))]


def _kept(name: str, item: object) -> Kept | None:
    match item:
        case {"version": version, "value": value} if is_safe_integer(version) and version > 0:
            if len(name) <= LONGEST_TYPED and name.isprintable():
                with suppress(ValueError, RecursionError):
                    return Kept(name, version, json.dumps(value, allow_nan=False))
    return None
