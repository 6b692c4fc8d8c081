"""Games between a side that keeps to a maxim and one that breaks it.

Run as a module, it plays them all again and rewrites maxims.json.
"""

import json

from whist_core.games.two_sided.maxims import FILE, MAXIMS
from whist_core.games.two_sided.players import SidedPlayers
from whist_core.rules.registry import GAMES
from whist_core.strategy.players.tournament import play_out
from whist_core.teaching.intervals import Count

SIZES = {"first": 20, "all": 4000}
"""The counts are also kept as they stood after the first few, for a test to make again exactly."""


def play(maxim, games):
    """The games won by the side that keeps to it. Each deal is played again with sides changed."""
    whist = GAMES[MAXIMS[maxim].game]
    advice, seats, wins = SidedPlayers.of(whist.id).advice, whist.seats[0], 0
    keeps, breaks = lambda view: advice(view).card, lambda view: advice(view, maxim).card
    for number in range(games):
        seed, keeper = divmod(number, 2)
        players = [keeps if seat % 2 == keeper else breaks for seat in range(seats)]
        wins += play_out(whist.game.started(seats, seed), players).winner == keeper
    return Count(wins, games)


if __name__ == "__main__":
    parts = {part: {id: play(id, games) for id in MAXIMS} for part, games in SIZES.items()}
    FILE.write_text(json.dumps(parts).replace("], ", "],\n") + "\n", encoding="utf-8")
