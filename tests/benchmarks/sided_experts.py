"""Games won by the expert at Classic and German Whist, and how long it takes over a move."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import median, quantiles
from time import process_time

from tests.benchmarks.card_plays import open_spiel_rate
from tests.benchmarks.thinking import PEER_PLAYS
from whist_core import ClassicWhist, GermanWhist
from whist_core.strategy import player
from whist_core.strategy.players.steady import steady as knockouts_steady
from whist_core.teaching.chances.intervals import Count

SEED = 30_000  # Kept for this benchmark: tune on others.
FIELDS = {"Knockout's steady rule": knockouts_steady, "its own `steady`": player("steady")}
MATCHES = [
    (GermanWhist, "Knockout's steady rule", 1000),
    (ClassicWhist, "Knockout's steady rule", 1000),
    (GermanWhist, "its own `steady`", 400),
    (ClassicWhist, "its own `steady`", 400),
]


def play(kind, field, number):
    """Each game has deals of its own, and the expert changes sides from one to the next."""
    game, side, times = kind.new(seed=SEED + number), number % 2, []
    expert = player("expert", seed=number)
    while game.to_act is not None:
        view, start = game.view(game.to_act), process_time()
        move = (expert if view.seat % 2 == side else FIELDS[field])(view)
        if view.seat % 2 == side and view.legal_moves()[1:]:
            times.append(process_time() - start)
        game = game.play(move)
    peer = PEER_PLAYS / open_spiel_rate(Random(number)) if number % 50 == 0 else None
    return game.winner == side, times, peer


def main():
    head = "Games | Won | 95% interval | A move: 95th percentile | Slowest | Peer | Times the peer"
    print(f"| Game | Against | {head} |\n{'|---' * 9}|")
    with ProcessPoolExecutor() as pool:
        for kind, field, games in MATCHES:
            wins, times, peers = zip(
                *pool.map(partial(play, kind, field), range(games)), strict=True
            )
            count, peer = Count(sum(wins), games), median(filter(None, peers))
            moves = [taken for game in times for taken in game]
            slow, (low, high) = quantiles(moves, n=20)[-1], count.interval
            rates = f"{games:,} | {count.rate:.1%} | {low:.1%} to {high:.1%}"
            waits = " | ".join(f"{1000 * taken:.0f} ms" for taken in (slow, max(moves), peer))
            print(
                f"| {kind.kind.title} | {field} | {rates} | {waits} | {slow / peer:.2f} |",
                flush=True,
            )
