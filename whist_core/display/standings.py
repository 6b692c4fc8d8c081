"""A league's standings as a chart: each player's share of the games, with its interval."""

from math import ceil
from typing import Any

from whist_core.display.drawing import (
    GOLD,
    INK,
    LINE,
    PALE_FELT,
    PAPER,
    SOFT,
    Drawing,
    box,
    column,
    panel,
    paragraph,
    row,
    shortened,
    widened,
    words,
)
from whist_core.strategy.leagues.standings import League

_BAR, _TEXT = 260, 580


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
                _bar(each, 1 / league.seats, _BAR / top),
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


def _bar(standing: dict[str, Any], even: float, scale: float) -> Drawing:
    rate, low, high = (scale * standing[key] for key in ("rate", "low", "high"))
    body = box(_BAR, 18, PAPER, LINE).body + box(rate, 18, PALE_FELT).body
    body += box(3, 22, GOLD).at(scale * even - 1, -2) + box(max(high - low, 2), 4, INK).at(low, 7)
    return Drawing(_BAR, 18, body)
