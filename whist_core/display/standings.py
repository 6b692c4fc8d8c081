"""A league's standings as a chart: each player's share of the games, with its interval."""

from math import ceil

from whist_core.display.drawing import (
    SOFT,
    column,
    panel,
    paragraph,
    row,
    shortened,
    widened,
    words,
)
from whist_core.display.results import rate_bar
from whist_core.strategy.leagues.standings import League

_TEXT = 580


def standings_svg(league: League) -> str:
    parts = [paragraph(league.headline, _TEXT, bold=True)]
    if played := [each for each in league.standings if each["games"]]:
        top = ceil(10 * max(each["high"] for each in played)) / 10
        names = [words(shortened(each["player"], 24), 14, bold=True) for each in played]
        widest = max(name.width for name in names)
        lines = (
            [
                widened(words(str(each["place"]), 13, SOFT), 18, 1),
                widened(name, widest, 0),
                rate_bar(each["rate"], (each["low"], each["high"]), 1 / league.seats, top),
                widened(words(f"{each['rate']:.1%}", 14, bold=True), 54, 1),
                words(f"{each['low']:.1%} to {each['high']:.1%}", 12, SOFT),
            ]
            for name, each in zip(names, played, strict=True)
        )
        key = (
            f"The share won of each player's {played[0]['games']:,} games, on a scale from 0 to "
            f"{top:.0%}. The gold mark is an even share. The dark line is the 95% interval: "
            "where two overlap much, their order may be luck."
        )
        parts += [column((row(line, 10) for line in lines), 4, 0), paragraph(key, _TEXT, 12, SOFT)]
    if league.forfeits:
        parts.append(words("Forfeits: none of these players' games count", 14, bold=True))
        reasons = league.forfeits.items()
        parts += [paragraph(f"{shortened(name, 24)}: {why}", _TEXT, 13) for name, why in reasons]
    return panel(column(parts, 8, align=0)).svg(repr(league))
