"""No two pupils share a nickname, and a pupil can sign in with any that they have had."""

import hashlib
import itertools
import unicodedata
from collections.abc import Iterable

from whist_core.server.classroom.posts import JOINERS, NICKNAME_LENGTH, plain


def told_apart(nickname: str, others: Iterable[str]) -> str:
    """The nickname, or else the first of "Sam (2)", "Sam (3)" and so on that nobody has."""
    taken = set(map(look_of, others))
    endings = (f" ({number})" for number in itertools.count(2))
    numbered = (nickname[: NICKNAME_LENGTH - len(end)].rstrip() + end for end in endings)
    return next(one for one in itertools.chain([nickname], numbered) if look_of(one) not in taken)


def look_of(nickname: str) -> str:
    """The same for two nicknames that a teacher would take for one."""
    letters = unicodedata.normalize("NFKC", nickname).casefold()
    return "".join(letter for letter in letters if letter not in JOINERS)


def alias(typed: object, token: str) -> str:
    """A digest, since a nickname is often changed for being rude or a child's full name."""
    return hashlib.sha256(f"{token} {plain(typed)}".encode()).hexdigest()[:16]
