"""How many deals of Classic Whist `solve` finishes within its limit, by the cards in a hand."""

from statistics import median
from time import process_time

from tests.benchmarks.duplicate import arguments
from whist_core import PACK, ClassicWhist, WhistError
from whist_core.rules.chance import chance, shuffled
from whist_core.strategy import solve


def attempt(cards, seed):
    """Whether every lead was valued, and the seconds until the answer or the refusal."""
    round_, start = ClassicWhist.kind.dealt(shuffled(PACK, chance(seed)), 3, cards), process_time()
    try:
        solve(round_, {0, 2})
    except WhistError:
        return False, process_time() - start
    return True, process_time() - start


def main():
    asked = arguments(deals=10)
    print("| Cards a hand | Solved | Median | Slowest |\n|---|---|---|---|")
    for cards in (8, 10, 13):
        seeds = range(asked.seed, asked.seed + asked.deals)
        solved, times = zip(*(attempt(cards, seed) for seed in seeds), strict=True)
        figures = f"{sum(solved)} of {len(solved)} | {median(times):.1f} s | {max(times):.1f} s"
        print(f"| {cards} | {figures} |", flush=True)
