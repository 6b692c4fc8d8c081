"""Games of Knockout Whist won by the expert, one of four, each deal played from every seat.

The dog's life is `shared`. An even share is 25%.
"""

from functools import partial

from tests.benchmarks.duplicate import arguments, run_deals
from whist_core.strategy import tournament

DEALS = 1000
"""Against `steady`. Half as many are played against `random`."""


def share_won(field, seed):
    return tournament("expert", field, games=4, seed=seed).rate


def main():
    given = arguments(DEALS)
    print("| `expert` against | Games | Won | 95% interval |\n|---|---|---|---|")
    for field, deals in ("steady", given.deals), ("random", given.deals // 2):
        keep = given.keep and f"{given.keep}.{field}"
        won = run_deals(partial(share_won, field), given.seed, deals, keep)
        figures = f"{4 * won.count:,} | {won.mean:.1%} | {won.low:.1%} to {won.high:.1%}"
        print(f"| three `{field}` | {figures} |", flush=True)
