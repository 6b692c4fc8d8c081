"""How long the expert takes over a move in Classic and German Whist. Forced moves are left out."""

from random import Random
from statistics import median, quantiles
from time import process_time

from tests.benchmarks.card_plays import open_spiel_rate
from tests.benchmarks.thinking import PEER_PLAYS
from whist_core import ClassicWhist, GermanWhist
from whist_core.rules import registry
from whist_core.strategy import player
from whist_core.strategy.players.steady import steady as knockouts_steady

GAMES = 30
SEED = 30_000
KINDS = (ClassicWhist, GermanWhist)


def main():
    print("| An expert move | Timed | Median | 95th percentile | Slowest | Peer | Times the peer |")
    print("|---" * 7 + "|")
    for kind in KINDS:
        peer, times, expert = [], [], player("expert", seed=1)
        for number in range(GAMES):
            peer.append(PEER_PLAYS / open_spiel_rate(Random(number)))
            game = kind.new(seed=SEED + number)
            while (seat := game.to_act) is not None:
                view, start = game.view(seat), process_time()
                move = (expert if seat % 2 else knockouts_steady)(view)
                if seat % 2 and view.legal_moves()[1:]:
                    times.append(process_time() - start)
                game = game.play(move)
        slow = quantiles(times, n=20, method="inclusive")[-1]
        waits = (median(times), slow, max(times), median(peer))
        figures = " | ".join(f"{1000 * wait:.0f} ms" for wait in waits)
        title = registry.GAMES[kind.kind.game].title
        print(f"| {title} | {len(times):,} | {figures} | {slow / median(peer):.2f} |")
