"""The maxims of lessons 12 and 13, and how often the side that keeps to each one wins.

`python -m tests.games.two_sided.maxim_games` plays the games again and rewrites maxims.json.
"""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from whist_core.teaching.intervals import Count

FILE = Path(__file__).with_suffix(".json")


class Maxim(NamedTuple):
    """`keeps` and `breaks` say what the two sides of its games did."""

    game: str
    saying: str
    why: str
    keeps: str
    breaks: str


MAXIMS = {
    "partners-winner": Maxim(
        "classic",
        "Leave your partner's winner alone",
        "The trick is your side's already, so keep your good cards.",
        "Left their partner's winners alone",
        "Beat or trumped them",
    ),
    "second-hand-low": Maxim(
        "classic",
        "Second hand low",
        "Your partner plays last, and may win it for you.",
        "Played low in second place",
        "Played high in second place",
    ),
    "third-hand-high": Maxim(
        "classic",
        "Third hand high",
        "Yours is your side's last card, so make it hard to beat.",
        "Played high in third place",
        "Played low in third place",
    ),
    "long-suit": Maxim(
        "classic",
        "Lead your long suit",
        "When the others run out of it, your small cards may win.",
        "Led their longest suit",
        "Led their strongest card",
    ),
    "return-suit": Maxim(
        "classic",
        "Return your partner's suit",
        "The first suit that a partner leads is often their longest.",
        "Led their partner's suit back",
        "Kept to their own suit",
    ),
    "draw-trumps": Maxim(
        "classic",
        "With five trumps or more, draw trumps",
        "The other side will probably run out before you do.",
        "Led trumps when dealt five or more",
        "Saved their trumps",
    ),
    "win-good-cards": Maxim(
        "german",
        "Try for a trump, ace, king or queen",
        "A card like that may win you a trick in stage 2.",
        "Tried for good face-up cards",
        "Always played low in stage 1",
    ),
    "lose-on-purpose": Maxim(
        "german",
        "Lose when the face-up card is poor",
        "You keep your good cards, and the hidden one may be better.",
        "Played low for poor face-up cards",
        "Tried for every face-up card",
    ),
    "lead-longest": Maxim(
        "german",
        "In stage 2, lead your long suit",
        "The other player may have to use up trumps to stop it.",
        "Led their longest suit",
        "Led their strongest card",
    ),
}


@cache
def stored(part: str = "all") -> dict[str, Count]:
    counts = json.loads(FILE.read_text(encoding="utf-8"))[part]
    return {maxim: Count(*count) for maxim, count in counts.items()}


def finding(maxim: str) -> str:
    """It claims a difference only where the 95% interval is clear of even."""
    count = stored()[maxim]
    low, high = count.interval
    played = f"Computer players tried both ways in {count.trials:,} games."
    if low <= 0.5 <= high:
        return f"{played} It was too close to tell. A saying is a guide, not a rule."
    size = "a lot" if abs(count.rate - 0.5) > 0.1 else "a little"
    return f"{played} Keeping to the saying {'helped' if low > 0.5 else 'hurt'} {size}."
