"""CSV that a spreadsheet opens without mangling or running anything."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

Line = list[str | int]

BYTE_ORDER_MARK = "\ufeff"
"""At the start of a file, it tells Excel to read UTF-8."""
_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_LOOKS_LIKE_A_VALUE = re.compile(rf"true|false|{_MONTH}[\W_]*\d[\d\W]*", re.IGNORECASE)


def as_csv(lines: Iterable[Line]) -> str:
    """Some of a file's lines."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(lines)
    return text.getvalue()


def csv_file(lines: Iterable[Line]) -> str:
    return BYTE_ORDER_MARK + as_csv(lines)


@lru_cache(maxsize=1024)
def as_text(words: str) -> str:
    """With an apostrophe in front, if a spreadsheet might see a formula, number or date."""
    kind = unicodedata.category(words[0]) if words else "L"
    safe = (kind[0] == "L" or kind == "So") and not _LOOKS_LIKE_A_VALUE.fullmatch(words)
    return words if safe else f"'{words}"
