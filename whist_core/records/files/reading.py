"""Reading a deal file, by playing it through the engine."""

import re
from typing import Any

from whist_core.records.files import common_keys
from whist_core.records.files.common_keys import FILE_KEYS, ROUND_KEYS, homes
from whist_core.records.files.deal_file import DealFile
from whist_core.records.files.toml_fields import Fields, at, load, parse
from whist_core.records.pbn.boards import LARGEST_PBN, Board, read_boards
from whist_core.records.pbn.syntax import is_pbn
from whist_core.records.record import DEFAULT_GAME, FORMAT, Record
from whist_core.rules.errors import WhistError
from whist_core.rules.registry import parse_game
from whist_core.rules.wording import counted

LARGEST_OF_ANY_KIND = LARGEST_PBN

_LIN = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:https?://\S*lin=)?[a-z]{2}(?:\||%7C)", re.IGNORECASE)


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
    """A deal that `write_deal` wrote for storage. The limit on a file's size does not apply."""
    return read_table(parse(text))


def read_table(table: dict[str, Any]) -> Record:
    """The deal in a table with the keys of a deal file."""
    top = Fields(table)
    if (format_ := top.number("format", FORMAT)) > FORMAT:
        raise WhistError(
            f"This file is in format {format_}, which needs a newer release of the tutorial. "
            f"This release reads up to format {FORMAT}."
        )
    part = DealFile.of(parse_game(top.text("game", DEFAULT_GAME)))
    top.allow((*FILE_KEYS, *part.file_keys), homes)
    names = common_keys.players(top, part.whist)
    record = Record(names, (), title=top.text("title") or None, intro=top.text("intro"))
    record = part.read_keys(record, top)
    for number, round_ in enumerate(top.tables("rounds", "[[rounds]]"), start=1):
        with at(f"Round {number}"):
            record = _with_round(part, record, Fields(round_))
    if not record.chapters:
        raise WhistError("This file has no rounds. Each starts with a line of its own: [[rounds]]")
    return record


def _with_round(part: DealFile, record: Record, fields: Fields) -> Record:
    names = record.players
    fields.allow((*ROUND_KEYS, *part.round_keys), homes)
    if record.chapters and part.has_one_round:
        title = part.whist.title
        raise WhistError(f"A game of {title} is one deal. Put the next in a file of its own.")
    if record.chapters:
        common_keys.check_goes_on(record)
    hands = common_keys.hands(fields, names)
    if not record.chapters:
        fields.need("dealer", f'dealer = "{names[-1]}"')
    record = part.start_round(record, fields, hands, common_keys.seat_in(fields, "dealer", names))
    round_ = common_keys.played(record.chapters[-1].round, fields, names)
    notes = common_keys.notes(fields, round_)
    return part.played_to(record, round_, intro=fields.text("intro"), notes=notes)
