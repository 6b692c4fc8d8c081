"""Games won by the expert at Classic and German Whist."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial

from whist_core import ClassicWhist, GermanWhist
from whist_core.rules.registry import GAMES
from whist_core.strategy import player
from whist_core.strategy.players.steady import steady as knockouts_steady
from whist_core.teaching.intervals import Count

SEED = 30_000  # Kept for this benchmark: tune on others.
KINDS = (ClassicWhist, GermanWhist)
FIELDS = {
    "Knockout's steady rule": (knockouts_steady, 1000),
    "Its own `steady`": (player("steady"), 400),
}


def play(kind, field, number):
    """Each game has deals of its own, and the expert changes sides from one to the next."""
    game, side = kind.new(seed=SEED + number), number % 2
    expert, (other, _) = player("expert", seed=number), FIELDS[field]
    while (seat := game.to_act) is not None:
        game = game.play((expert if seat % 2 == side else other)(game.view(seat)))
    return game


def main():
    print("| Game | `expert` against | Games | Won | 95% interval |\n|---|---|---|---|---|")
    with ProcessPoolExecutor() as pool:
        for kind in KINDS:
            for field, (_, games) in FIELDS.items():
                ends = enumerate(pool.map(partial(play, kind, field), range(games)))
                count = Count(sum(game.winner == number % 2 for number, game in ends), games)
                low, high = count.interval
                figures = f"{games:,} | {count.rate:.1%} | {low:.1%} to {high:.1%}"
                print(f"| {GAMES[kind.kind.game].title} | {field} | {figures} |", flush=True)
