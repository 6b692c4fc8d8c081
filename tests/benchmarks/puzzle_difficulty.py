"""How often simulated pupils solve each fifth of the banks, at one try a puzzle.

They look some tricks ahead, at 1, 3, 5 or 7 moves, and slip one time in ten.
"""

from random import Random

from tests.teaching.puzzles.plain_search import GAMES, entries
from tests.teaching.puzzles.solvers import STRENGTHS, solves
from whist_core.teaching.intervals import Count

SEED = 900_000
EACH_FIFTH = 70
"""From each game."""


def main():
    print(
        "| Tricks looked ahead | Difficulty 0 to 19 | 20 to 39 | 40 to 59 | 60 to 79 | 80 to 99 |"
    )
    print("|---|---|---|---|---|---|")
    rng = Random(SEED)
    fifths = [
        [
            entry
            for game in GAMES
            for entry in rng.sample(
                [e for e in entries(game) if e.difficulty // 20 == n], EACH_FIFTH
            )
        ]
        for n in range(5)
    ]
    for strength in STRENGTHS:
        counts = (Count(sum(solves(e, strength, rng) for e in some), len(some)) for some in fifths)
        cells = (
            f"{c.rate:.0%} ({c.interval[0] * 100:.0f} to {c.interval[1] * 100:.0f})" for c in counts
        )
        print(f"| {strength} | {' | '.join(cells)} |", flush=True)
