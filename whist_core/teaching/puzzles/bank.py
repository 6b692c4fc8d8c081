"""A game's puzzles, from the file that `.ci/make_puzzles.py` writes."""

from pathlib import Path
from typing import NamedTuple

from whist_core.rules.errors import WhistError
from whist_core.rules.registry import GAMES
from whist_core.teaching.puzzles.entry import COLUMNS, Entry
from whist_core.teaching.puzzles.themes import THEMES

HEADER = "\t".join(COLUMNS)


class Row(NamedTuple):
    """All that is needed to choose a puzzle."""

    key: str
    theme: str
    difficulty: int


class Bank:
    """`rows` are easiest first, and `themes` are the ids of those that it has.

    A puzzle's cards are read only when it is asked for, so that a page opens quickly.
    """

    def __init__(self, game: str, text: str) -> None:
        self.game = game
        self._lines: dict[str, str] = {}
        rows = []
        for number, line in enumerate(map(str.strip, text.splitlines()), start=1):
            if not line or line == HEADER:
                continue
            key, theme, difficulty, *_ = *line.split("\t", 3), "", ""
            if theme not in THEMES or not difficulty.isdecimal() or key in self._lines:
                raise WhistError(f"Line {number} of {game}.tsv is damaged, or repeats a puzzle.")
            self._lines[key] = line
            rows.append(Row(key, theme, int(difficulty)))
        self.rows = tuple(sorted(rows, key=lambda row: row.difficulty))
        present = {row.theme for row in rows}
        self.themes = tuple(theme for theme in THEMES if theme in present)

    def entry(self, key: str) -> Entry:
        if key not in self._lines:
            raise WhistError(f"There is no puzzle {key} in {self.game}.tsv.")
        return Entry.from_line(self.game, self._lines[key])


def read_banks(folder: Path) -> dict[str, Bank]:
    """By game, for each that has a file in the folder."""
    files = {game: folder / f"{game}.tsv" for game in GAMES}
    return {
        game: Bank(game, file.read_text(encoding="utf-8-sig"))
        for game, file in files.items()
        if file.is_file()
    }
