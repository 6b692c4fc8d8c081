"""No two pupils share a nickname, and a pupil can sign in with any that they have had."""

import hashlib
import itertools
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

from whist_core.classroom.posts import LONGEST_TYPED, NICKNAME_LENGTH, plain

# Accents and emoji's styles. The vowel signs of other scripts are not among them.
_ACCENTS = re.compile(r"[\u0300-\u036f\ufe00-\ufe0f]")
_APOSTROPHES = re.compile(r"['\u2019\u2018\u02bc`\u00b4]")


def folded(name: str) -> str:
    """The same text for two names that a teacher would take for one, as in names.js.

    It is the words, in one case and without accents, parted by single spaces. A name with no letter
    or digit keeps its symbols.
    """
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", _APOSTROPHES.sub("", name)))
    # By way of capitals, so that Turkish's dotless i and German's sharp s are i and ss.
    cased = bare.lower().upper().lower().replace("\u03c2", "\u03c3")
    text = "".join(c for c in cased if unicodedata.category(c) != "Cf")
    words = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text)
    return " ".join(words.split() or text.split())


@lru_cache(maxsize=2048)
def alphabetical(name: str) -> str:
    """A sort key, cached because a live tab sorts the whole class every second."""
    return plain(name)


def told_apart(nickname: str, others: Iterable[str]) -> str:
    """The nickname, or else the first of "Sam (2)", "Sam (3)" and so on that nobody has."""
    taken = set(map(folded, others))
    return next(one for one in numbered(nickname, NICKNAME_LENGTH) if folded(one) not in taken)


def numbered(name: str, longest: int) -> Iterator[str]:
    """Without end: "Oak", "Oak (2)", "Oak (3)" and so on."""
    yield name
    yield from (ending_in(name, f" ({number})", longest) for number in itertools.count(2))


def ending_in(name: str, ending: str, longest: int) -> str:
    """The name is cut short if the ending needs the room."""
    return (name[: longest - len(ending)].rstrip() + ending).strip()


def renamed_in(text: str, old: str, new: str, others: Iterable[str]) -> str:
    """With the `new` nickname for the `old`. "Sam" is not replaced in "Same" or in "Sam B"."""
    longest_first = sorted([old, new, *others], key=len, reverse=True)
    names = rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)"
    return re.sub(names, lambda found: new if found[0] == old else found[0], text)


def alias(nickname: str, token: str) -> str:
    """A digest, since a nickname is often changed for being rude or a child's full name."""
    return _digest(_letters(nickname), token)


def signs_in(typed: object, nickname: str, aliases: str, token: str) -> bool:
    """Whether that is the nickname or one of its aliases. Spaces do not matter."""
    if not isinstance(typed, str) or len(typed) > LONGEST_TYPED:
        return False
    # Aliases from before class file 5 are of the `plain` name, with no vowel signs or symbols.
    digests = {alias(typed, token), _digest(plain(typed), token)}
    is_nickname = _letters(typed) in (_letters(nickname), plain(nickname))
    return is_nickname or not digests.isdisjoint(aliases.split())


def _letters(name: str) -> str:
    return folded(name).replace(" ", "")


def _digest(text: str, token: str) -> str:
    return hashlib.sha256(f"{token} {text}".encode(errors="replace")).hexdigest()[:16]
