"""How soon the level settles, for simulated solvers of several strengths."""

import argparse
from random import Random
from statistics import fmean, stdev

from tests.teaching.puzzles.solvers import STRENGTHS, solves
from whist_core.course.lessons import LESSONS
from whist_core.teaching.puzzles.bank import read_banks
from whist_core.teaching.puzzles.choosing import Chooser
from whist_core.teaching.puzzles.tries import Try

EARLY, LATE = 30, range(60, 121)
BANKS = read_banks(LESSONS / "puzzles")


def levels(game, strength, seed):
    """After each puzzle, from none."""
    chooser, rng = Chooser(BANKS[game]), Random(f"{seed} {game} {strength}")
    found = [chooser.history.level.value]
    for _ in range(LATE[-1]):
        entry = chooser.next()
        right = solves(entry, strength, rng)
        chooser.history.add(Try(game, entry.theme, entry.difficulty, entry.key, right))
        found.append(chooser.history.level.value)
    return found


def with_interval(values):
    return f"{fmean(values):.1f} ± {1.96 * stdev(values) / len(values) ** 0.5:.1f}"


def main(arguments=()):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=900_000)
    parser.add_argument("--pupils", type=int, default=10, help="of each strength, in each game")
    options = parser.parse_args(arguments)
    print("| Tricks seen ahead | Level at 30 | Mean from 60 to 120 | A pupil's distance |")
    print("|---|---|---|---|")
    for strength in STRENGTHS:
        seeds = range(options.seed, options.seed + options.pupils)
        runs = [levels(game, strength, seed) for game in BANKS for seed in seeds]
        early, late = [run[EARLY] for run in runs], [fmean(run[n] for n in LATE) for run in runs]
        apart = [abs(a - b) for a, b in zip(early, late, strict=True)]
        print(
            f"| {strength} | {' | '.join(map(with_interval, (early, late, apart)))} |", flush=True
        )


if __name__ == "__main__":
    main(None)
