"""Runs a benchmark deal by deal, and gives the mean with a 95% interval taken over deals.

Games that share a deal are not independent, so each deal gives one figure for all its games.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from math import sqrt
from pathlib import Path
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

FINAL_SEED = 900_000
"""Seeds from here up are kept for published figures. Tune on lower ones."""


class Estimate(NamedTuple):
    mean: float
    low: float
    high: float
    count: int


def estimate(figures: Sequence[float]) -> Estimate:
    mean, count = fmean(figures), len(figures)
    margin = NormalDist().inv_cdf(0.975) * stdev(figures) / sqrt(count)
    return Estimate(mean, mean - margin, mean + margin, count)


def run_deals(
    play: Callable[[int], float], seed: int, deals: int, keep: Path | str | None = None
) -> Estimate:
    """Gives `play` each seed in turn. A run can stop, and go on from the file that it `keep`s."""
    figures = {}
    if keep and Path(keep).exists():
        rows = map(str.split, Path(keep).read_text(encoding="utf-8").splitlines())
        figures = {int(number): float(figure) for number, figure in rows}
    seeds = range(seed, seed + deals)
    for number in seeds:
        if number not in figures:
            figures[number] = float(play(number))
            if keep:
                with Path(keep).open("a", encoding="utf-8") as file:
                    file.write(f"{number}\t{figures[number]}\n")
    return estimate([figures[number] for number in seeds])


def options(deals: int | None = None) -> ArgumentParser:
    parser = ArgumentParser(add_help=False)
    group = parser.add_argument_group("for one benchmark that plays deals")
    group.add_argument("--seed", type=int, default=FINAL_SEED, help="the first deal's seed")
    group.add_argument("--deals", type=int, default=deals, help="how many deals to play")
    group.add_argument("--keep", type=Path, metavar="FILE", help="save each deal, to go on later")
    return parser


def arguments(deals: int) -> Namespace:
    """`seed`, `deals` and `keep`, from a command line that may also name benchmarks."""
    return options(deals).parse_known_args()[0]
