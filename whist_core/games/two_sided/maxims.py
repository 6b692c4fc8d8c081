"""The sayings of lessons 12 and 13, and games between those who keep to each and those who do not.

`python -m whist_core.games.two_sided.maxims` plays the games again and rewrites maxims.json.
"""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from whist_core.games.two_sided.by_id import SIDED
from whist_core.games.two_sided.leads import Advice
from whist_core.games.two_sided.players import SidedPlayers
from whist_core.games.two_sided.rules import SidedView, side_of
from whist_core.teaching.intervals import Count

FILE = Path(__file__).with_suffix(".json")
GAMES = 4000
FIRST_GAMES = 20
"""The counts are also kept as they stood after this many, for a test to make again exactly."""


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


def advice(view: SidedView, breaking: str = "") -> Advice:
    return SidedPlayers.of(view.game).advice(view, breaking)


def play(maxim: str, games: int) -> Count:
    """The games won by the side that keeps to it. Each deal is played again with sides changed."""
    wins = 0
    for number in range(games):
        game, keeper = SIDED[MAXIMS[maxim].game].new(seed=number // 2), number % 2
        while (seat := game.to_act) is not None:
            breaking = "" if side_of(seat) == keeper else maxim
            game = game.play(advice(game.view(seat), breaking).card)
        wins += game.winner == keeper
    return Count(wins, games)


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


def main() -> None:
    sizes = {"first": FIRST_GAMES, "all": GAMES}
    parts = {part: {id: play(id, games) for id in MAXIMS} for part, games in sizes.items()}
    FILE.write_text(json.dumps(parts).replace("], ", "],\n") + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
