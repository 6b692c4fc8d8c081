"""Classic Whist's expert against the DDS peer, playing each deal from both sides."""

from functools import partial
from statistics import fmean, median, quantiles
from time import process_time

from tests.benchmarks.dds_peer import peer
from tests.benchmarks.duplicate import arguments, run_deals
from whist_core import ClassicWhist
from whist_core.strategy import player
from whist_core.strategy.search.certainties import distinct

DEALS = 400


def margin(times, seed):
    """The expert's tricks above an even share. Choices between unequal cards are timed."""
    players, won = {"`expert`": player("expert", seed), "The peer": peer(seed)}, 0
    for side in (0, 1):
        round_ = ClassicWhist.new(seed=seed).round
        while (seat := round_.to_act) is not None:
            name, view = "`expert`" if seat % 2 == side else "The peer", round_.view(seat)
            start = process_time()
            move = players[name](view)
            seconds = process_time() - start
            if len(distinct(view)) > 1:
                times[name].append(seconds)
            round_ = round_.play(move)
        won += round_.side_tricks[side]
    return (won - 13) / 2


def main():
    given, times = arguments(DEALS), {"`expert`": [], "The peer": []}
    found = run_deals(partial(margin, times), given.seed, given.deals, given.keep)
    print(
        f"Tricks a deal above an even share, over {found.count} deals: "
        f"{found.mean:+.2f} ({found.low:+.2f} to {found.high:+.2f})"
    )
    if all(times.values()):
        print("\n| A move | Timed | Mean | Median | 95th percentile |\n|---|---|---|---|---|")
        for name, seconds in times.items():
            figures = fmean(seconds), median(seconds), quantiles(seconds, n=20)[-1]
            print(f"| {name} | {len(seconds):,} |", *(f"{1000 * s:.1f} ms |" for s in figures))
