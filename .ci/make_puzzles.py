"""Make the puzzle banks in lessons/puzzles: make_puzzles.py [GAME ...]

Every game is seeded, and all three take about two minutes.

It takes turns from games of `steady` with some random cards, and keeps those where a natural move
fails, at most two distinct moves succeed, and just one theme fits. puzzle_making/ has each stage.
A `long` test proves every answer with the solver.
"""

import sys
from collections import Counter
from pathlib import Path
from time import process_time

from puzzle_making.filling import GAMES_TO_SEARCH, filled
from puzzle_making.grading import graded

from whist_core.teaching.puzzles.bank import HEADER

FOLDER = Path(__file__).parents[1] / "lessons" / "puzzles"


def make(game: str) -> None:
    began = process_time()
    entries = graded(filled(game))
    lines = [HEADER, *(entry.as_line() for entry in entries), ""]
    (FOLDER / f"{game}.tsv").write_text("\n".join(lines), encoding="utf-8", newline="\n")
    hidden = sum(bool(entry.hidden) for entry in entries)
    print(f"{game}: {len(entries)} puzzles, {hidden} hidden, in {process_time() - began:.0f} s")
    print(dict(Counter(entry.theme for entry in entries)), flush=True)


if __name__ == "__main__":
    for each in sys.argv[1:] or GAMES_TO_SEARCH:
        make(each)
