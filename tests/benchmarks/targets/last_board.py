"""`whist replay` on the last board of the longest PBN file, beside a file of that board alone.

Each is the whole command, in a new Python, by the clock: the median of five, taken in turn. Every
board has its own deal and 52 cards of play, which nearly fills the largest file that is read.
"""

import subprocess
import sys
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.benchmarks.targets import Figure
from whist_core import ClassicWhist
from whist_core.records.pbn.boards import MOST_BOARDS
from whist_core.rules.cards import SUITS, of_suit

RUNS = 5


def rank(card):
    return str(card)[:-1].replace("10", "T")


def written(hand):
    return ".".join("".join(map(rank, of_suit(hand, suit))) for suit in SUITS)


def board(number):
    """West deals, so North leads and has the first column."""
    round_, rng = ClassicWhist.new(seed=number, dealer=3).round, Random(number)
    lines = [
        f'[Board "{number}"]',
        f'[Deal "N:{" ".join(map(written, round_.hands))}"]',
        '[Declarer "W"]',
        f'[Contract "4{round_.trumps[0].upper()}"]',
        '[Play "N"]',
    ]
    while round_.to_act is not None:
        round_ = round_.play(rng.choice(round_.legal_moves()))
    for trick in round_.tricks:
        lines.append(" ".join(str(card)[-1] + rank(card) for _, card in sorted(trick.plays)))
    return "\n".join(lines) + "\n\n"


def replay(file, number):
    start = perf_counter()
    command = [sys.executable, "-m", "whist_core", "replay", file, "--board", str(number)]
    told = subprocess.run(command, capture_output=True, check=True).stdout
    return perf_counter() - start, told


def figures():
    with TemporaryDirectory() as folder:
        one, all_ = Path(folder, "one.pbn"), Path(folder, "all.pbn")
        one.write_bytes(board(MOST_BOARDS).encode())
        all_.write_bytes("".join(map(board, range(1, MOST_BOARDS + 1))).encode())
        runs = [(replay(one, 1), replay(all_, MOST_BOARDS)) for _ in range(RUNS)]
    assert all(alone[1] == last[1] for alone, last in runs)
    alone, last = (median(seconds for seconds, _ in column) for column in zip(*runs, strict=True))
    what = f"`whist replay --board {MOST_BOARDS}`, beside `--board 1` of a one-board file"
    yield Figure(what, last / alone, 3, f"{last:.2f} s and {alone:.2f} s")
