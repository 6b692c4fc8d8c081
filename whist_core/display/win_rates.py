"""A tournament's results, in words and as a chart.

A player is called better or worse only if its 95% interval leaves out an even result.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from textwrap import fill

from whist_core.display.charts import Bars
from whist_core.strategy.players.confidence import gain
from whist_core.strategy.players.tournament import EntrantGames


@dataclass(frozen=True)
class WinRates:
    """The `finding` has a line for each entrant, and each of `gains` compares two of them."""

    finding: str
    gains: tuple[str, ...]
    chart: Bars


def win_rates(matches: Mapping[str, EntrantGames], against: str, deals: int) -> WinRates:
    """Each entrant compared with the field, and with the entrant before, over the first `deals`.

    The chart's title is about the last of them.
    """
    results = {name: match.result(deals) for name, match in matches.items()}
    *_, last = matches
    seats = matches[last].seats
    rates, gains, verdicts = [], [], {}
    for name, result in results.items():
        verdict = _verdict(result.interval, 1 / seats, "beats", "loses to")
        verdicts[name] = f"{verdict} {against}"
        rates.append(f"{name} won {result.rate:.1%}, and {verdict} {against}.")
    for before, name in pairwise(matches):
        gained = gain(matches[name].wins(deals), matches[before].wins(deals), seats)
        verdict = _verdict(gained.interval, 0, "does better than", "does worse than")
        verdicts[name] += f", and {verdict} {before}"
        rate, low, high = (f"{100 * share:+.1f}" for share in (gained.rate, *gained.interval))
        gains.append(
            f"On the same deals, {name} {verdict} {before}: "
            f"{rate} wins in 100 games (95% interval {low} to {high})."
        )
    chart = Bars(
        f"After {deals * seats:,} games, {last} {verdicts[last]}",
        "Player",
        "Games won (%)",
        [fill(entrant.replace("_", " "), 36 // len(results), max_lines=3) for entrant in results],
        {"Won": [100 * result.rate for result in results.values()]},
        "{:.1f}",
        [(100 * result.interval[0], 100 * result.interval[1]) for result in results.values()],
        100 / seats,
    )
    return WinRates("\n".join(rates), tuple(gains), chart)


def _verdict(interval: tuple[float, float], even: float, above: str, below: str) -> str:
    low, high = interval
    if low > even:
        return above
    return below if high < even else "cannot be told apart from"
