"""A folder of deal files."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from whist_core.records.files.reading import LARGEST_OF_ANY_KIND, read_file
from whist_core.records.pbn.boards import Board
from whist_core.records.record import Record
from whist_core.rules.errors import WhistError
from whist_core.rules.notation import quoted

# Notepad and some downloads add .txt, and a browser numbers a second copy before that.
_DEAL_FILE = re.compile(r"(.+)\.(?:toml|pbn|lin)(?:( ?\(\d+\))?\.txt)?", re.IGNORECASE)
_SYSTEM_FILES = ("desktop.ini", "thumbs.db", "icon\r")


@dataclass
class DealFolder:
    """`deals` are by deal name. `refused` gives the reason for each file that cannot be read.

    A file of several `boards` is among the deals too, as the first of them that can be read.
    """

    deals: dict[str, Record] = field(default_factory=dict)
    boards: dict[str, list[Board]] = field(default_factory=dict)
    refused: dict[str, str] = field(default_factory=dict)
    passed_over: list[str] = field(default_factory=list)


def deal_name(file: str) -> str | None:
    """The deal's name, from its file's name, or None if the ending is not a deal file's."""
    found = _DEAL_FILE.fullmatch(file)
    return found and found[1] + (found[2] or "")


def read_folder(folder: Path) -> DealFolder:
    """In the order of the file names. A folder that is not there is empty."""
    found = DealFolder()
    for path in sorted(folder.glob("[!.]*"), key=_by_number):
        if (name := deal_name(path.name)) is None:
            if path.name.casefold() not in _SYSTEM_FILES and not path.is_dir():
                found.passed_over.append(path.name)
        elif name in found.deals:
            found.refused[path.name] = f"Another file holds the deal {quoted(name)}. Rename one."
        else:
            try:
                with path.open("rb") as file:
                    boards = read_file(file.read(LARGEST_OF_ANY_KIND + 1))
                readable = (board for board in boards if isinstance(board.deal, Record))
                found.deals[name] = next(readable, boards[0]).record
                found.boards |= {name: boards} if boards[1:] else {}
            except WhistError as refusal:
                found.refused[path.name] = str(refusal)
            except OSError as error:
                found.refused[path.name] = f"It cannot be opened: {error.strerror}."
    return found


def _by_number(path: Path) -> str:
    """So that 2-x comes before 10-x."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(6), path.name.casefold())
