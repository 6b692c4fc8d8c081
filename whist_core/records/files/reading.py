"""Reading a deal file, by playing it through the engine."""

import re
from functools import partial
from typing import Any

from whist_core.games.knockout import deal_file as reading_knockout
from whist_core.games.knockout.rules.deal import check_table_size
from whist_core.games.two_sided import deal_file as reading_sides
from whist_core.games.two_sided.by_id import SIDED
from whist_core.records.files import common_keys
from whist_core.records.files.common_keys import FILE_KEYS, HOMES, ROUND_KEYS
from whist_core.records.files.toml_fields import Fields, at, load, parse
from whist_core.records.pbn.boards import LARGEST_PBN, Board, read_boards
from whist_core.records.pbn.syntax import is_pbn
from whist_core.records.record import FORMAT, Record
from whist_core.rules.errors import WhistError
from whist_core.rules.notation import parse_game
from whist_core.rules.wording import counted

LARGEST_OF_ANY_KIND = LARGEST_PBN

_LIN = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:https?://\S*lin=)?[a-z]{2}(?:\||%7C)", re.IGNORECASE)
_OWN_ROUND_KEYS = {"knockout": ["caller"], "classic": [], "german": ["stock"]}


def read_deal(source: bytes | str, board: int = 1) -> Record:
    """The deal in a file's contents, or that `board` of a PBN file, counted from its start.

    A wrong one raises WhistError, with the place and cause.
    """
    boards = read_file(source)
    if board not in range(1, len(boards) + 1):
        raise WhistError(
            f"There is no board {board}: this file has {counted(len(boards), 'deal')}."
        )
    return boards[board - 1].record


def read_file(source: bytes | str) -> list[Board]:
    """Each board of a PBN file, or the one deal of a deal file."""
    data = source.encode(errors="surrogatepass") if isinstance(source, str) else source
    if _LIN.match(data):
        raise WhistError("This is a LIN file, from Bridge Base. Convert it to PBN, and open that.")
    if is_pbn(data):
        return read_boards(data)
    record = read_table(load(data))
    return [Board(record.title or "", lambda: record)]


def read_stored(text: str) -> Record:
    """A deal that `write_deal` wrote for the course to keep. It may be larger than its file."""
    return read_table(parse(text))


def read_table(table: dict[str, Any]) -> Record:
    """The deal in a table with the keys of a deal file."""
    top = Fields(table)
    if (format_ := top.number("format", FORMAT)) > FORMAT:
        raise WhistError(
            f"This file is in format {format_}, which needs a newer release of the tutorial. "
            f"This release reads up to format {FORMAT}."
        )
    game = parse_game(top.text("game", "knockout"))
    kind = SIDED[game].kind if game in SIDED else None
    top.allow(FILE_KEYS if kind else (*FILE_KEYS, "dogs_life", "had_dogs_life"), HOMES)
    names = common_keys.players(top, kind.check_table_size if kind else check_table_size)
    record = Record(names, (), title=top.text("title") or None, intro=top.text("intro"))
    record = record if kind else reading_knockout.opened(record, top)
    with_round = partial(reading_sides.with_round, kind) if kind else reading_knockout.with_round
    for number, round_ in enumerate(top.tables("rounds", "[[rounds]]"), start=1):
        with at(f"Round {number}"):
            fields = Fields(round_)
            fields.allow((*ROUND_KEYS, *_OWN_ROUND_KEYS[game]), HOMES)
            record = with_round(record, fields)
    if not record.chapters:
        raise WhistError("This file has no rounds. Each starts with a line of its own: [[rounds]]")
    return record
