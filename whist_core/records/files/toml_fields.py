"""The TOML of a deal file, and its keys and values as people type them."""

import difflib
import io
import re
import tomllib
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import Any

from whist_core.rules.errors import WhistError
from whist_core.rules.notation import quoted
from whist_core.rules.wording import listed

LARGEST_FILE = 256_000
LONGEST_FIELD = 2_000
"""In characters. A list is measured whole, with one more for each of its entries."""
MOST_ACCENTS = 1_000

# Prose is only shown, so it may fill the file.
_PROSE = ("title", "intro", "ask", "say")

# To TOML, [[Rounds]] and [[rounds]] are two lists, and the order between them would be lost.
_HEADING = re.compile(r"^[ \t]*\[\[[ \t]*rounds[ \t]*(\.[ \t]*notes[ \t]*)?\]\]", re.I | re.M)
# tomllib's memory grows as the square of a dotted key's length.
_LONG_KEY = re.compile(
    r"""(?:\.[ \t]*+(?:[\w-]++|"(?>(?:[^"\\\n]|\\.)*)"|'[^'\n]*+')[ \t]*+){50}"""
)
_TOO_DEEP = "This file is nested too deeply to be a deal."


def load(source: bytes | str) -> dict[str, Any]:
    """A file's TOML, not yet checked as a deal."""
    data = source.encode(errors="surrogatepass") if isinstance(source, str) else source
    if len(data) > LARGEST_FILE:
        raise WhistError(f"This file is over {LARGEST_FILE // 1000} kB, too big to be a deal.")
    try:
        return parse(io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig").read())
    except UnicodeDecodeError:
        raise WhistError("This file is not UTF-8 text. Save it again as UTF-8.") from None


def parse(text: str) -> dict[str, Any]:
    """The TOML in a text of any length."""
    if not text.strip():
        raise WhistError("This file is empty.")
    if _LONG_KEY.search(text):
        raise WhistError(_TOO_DEEP)
    try:
        return tomllib.loads(_HEADING.sub(lambda heading: heading[0].lower(), text))
    except tomllib.TOMLDecodeError as error:
        raise WhistError(_broken(text, str(error))) from None
    except RecursionError:
        raise WhistError(_TOO_DEEP) from None
    except ValueError:
        raise WhistError("This file holds a number too long to read.") from None


def _broken(text: str, error: str) -> str:
    cause, _, place = error.rpartition(" (at ")
    lines = text.rstrip().split("\n")
    found = re.match(r"line (\d+)", place)
    number = min(int(found[1]), len(lines)) if found else len(lines)
    line = lines[number - 1].strip()
    if re.search("[=\\[,][ \t]*[“”„‘’«]|[“”][ \t]*([],]|$)", line):
        cause = 'Text goes in straight quotes, like "this", not curly ones'
    elif re.search(r'^[^"]*[^\S \t]', lines[number - 1]):
        cause = "It has a no-break space, as text from a web page often does. Type its spaces again"
    elif cause == "Invalid statement":
        cause = 'A line is a setting such as title = "My deal", a [[heading]] or a # comment'
    elif cause == "Invalid value":
        cause = 'Text goes in straight quotes, like "this", with a comma between those in a list'
    elif cause == "Unclosed array":
        cause = "A comma or a closing ] is missing, here or just before"
    elif cause == "Cannot overwrite a value":
        cause = "This is given twice. Each round starts with a line of its own: [[rounds]]"
    elif cause.startswith(("Illegal character '\\n'", "Unterminated string")):
        cause = "A closing quote is missing"
    return f"The TOML is broken at line {number}: {line[:100]}\n{cause[:200]}."


@contextmanager
def at(place: str) -> Iterator[None]:
    """Put the place in front of any refusal: "Round 1" and "trick 2" make "Round 1, trick 2: "."""
    try:
        yield
    except _Placed as error:
        raise _Placed(f"{place}, {error}") from None
    except WhistError as error:
        raise _Placed(f"{place}: {error}") from None


class _Placed(WhistError):
    pass


def _check_size(key: str, value: object) -> None:
    """A short link can unpack to a huge field, and sorting accents is quadratic in their number."""
    if key in _PROSE and isinstance(value, str):
        if len(value) <= MOST_ACCENTS:
            return
        runs = groupby(value, lambda letter: unicodedata.category(letter).startswith("M"))
        if any(is_accent and len(list(run)) > MOST_ACCENTS for is_accent, run in runs):
            raise WhistError(f"{quoted(key)} has over {MOST_ACCENTS:,} accents on one letter.")
        return
    size, parts = 0, [value]
    for part in parts:
        size += len(part) if isinstance(part, str | list) else 0
        if size > LONGEST_FIELD:
            raise WhistError(
                f"{quoted(key)} is too long: over {LONGEST_FIELD:,} characters or entries."
            )
        parts += part if isinstance(part, list) else []


class Fields:
    """One table of a file. Its keys may be in any case, with spaces or hyphens for underscores.

    Every value of a deal or a puzzle is read through this, which first checks the size of each.
    """

    def __init__(self, table: dict[str, Any]) -> None:
        self._values: dict[str, Any] = {}
        for typed, value in table.items():
            key = "_".join(re.sub("['’]", "", typed).replace("-", " ").casefold().split())
            if key in self._values:
                raise WhistError(f"{quoted(key)} is given twice.")
            _check_size(key, value)
            self._values[key] = value

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def allow(self, keys: Sequence[str], elsewhere: Callable[[], dict[str, str]]) -> None:
        """Refuse any other key. `elsewhere` says where a key of another table belongs."""
        for key in self._values:
            if key in keys:
                continue
            if place := elsewhere().get(key):
                raise WhistError(f"{quoted(key)} belongs {place}.")
            likely = difflib.get_close_matches(key[:40], keys, n=1)
            hint = f'Did you mean "{likely[0]}"?' if likely else f"Use {listed(keys, 'or')}."
            raise WhistError(f"{quoted(key)} is not a key that deal files have. {hint}")

    def need(self, key: str, example: str) -> None:
        if key not in self:
            raise WhistError(f'"{key}" is missing. Add a line such as {example}')

    def text(self, key: str, default: str = "") -> str:
        value = self._values.get(key, default)
        if not isinstance(value, str):
            raise WhistError(f'"{key}" should be text, in quotes.')
        return value.strip()

    def number(self, key: str, default: int = 0) -> int:
        value = self._values.get(key, default)
        if isinstance(value, str) and re.fullmatch(r"\s*\d{1,6}\s*", value):
            value = int(value.strip())
        if type(value) is not int or value not in range(1, 10**6):
            raise WhistError(f'"{key}" should be a whole number, such as 1.')
        return value

    def texts(self, key: str) -> list[str]:
        values = self._list(key)
        if not all(isinstance(value, str) for value in values):
            raise WhistError(f'"{key}" should be a list of names in quotes: ["Fox", "Owl"].')
        return values

    def cards(self, key: str) -> list[list[str]]:
        """Hands or tricks, each of them one string or a list."""
        groups = [group if isinstance(group, list) else [group] for group in self._list(key)]
        if not all(isinstance(cards, str) for group in groups for cards in group):
            raise WhistError(f'"{key}" should be a list of cards in quotes: ["AH 2S", "KH 3D"].')
        return groups

    def tables(self, key: str, heading: str) -> list[dict[str, Any]]:
        tables = self._list(key)
        if not all(isinstance(table, dict) for table in tables):
            raise WhistError(f"Each of the {key} starts with a line of its own: {heading}")
        return tables

    def _list(self, key: str) -> list[Any]:
        value = self._values.get(key, [])
        return value if isinstance(value, list) else [value]
