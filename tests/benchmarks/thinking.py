"""How long a pupil waits for the expert, a hint and a review. Forced moves are left out.

The positions are every choice in games between steady players, and nothing is cached. The peer is
`PEER_PLAYS` card plays in OpenSpiel, and a ratio is that of the 95th percentile, in process time.
"""

from random import Random
from statistics import median, quantiles
from time import process_time

from tests.benchmarks.card_plays import open_spiel_rate
from tests.strategy.positions import play_game
from whist_core.games.knockout.coach.odds import forecasts
from whist_core.strategy import hint, player
from whist_core.strategy.coach.review import review
from whist_core.strategy.players.computer import _cached_hint

GAMES = 15
PEER_PLAYS = 50_000


def seconds(function, *arguments):
    forecasts.cache_clear()
    _cached_hint.cache_clear()
    start = process_time()
    function(*arguments)
    return process_time() - start


def main():
    rng, expert, peer, times = Random(1), player("expert", seed=1), [], {}
    for seed in range(GAMES):
        peer.append(PEER_PLAYS / open_spiel_rate(rng))
        for players in (4, 7):
            game = play_game([player("steady")] * players, seed)
            positions = [position for round_ in game.rounds for position in round_.history()]
            views = [each.view(each.to_act) for each in positions if each.legal_moves()[1:]]
            for name, think in [("An expert move", expert), ("A hint", hint)]:
                times.setdefault((name, players), []).extend(seconds(think, v) for v in views)
            whole = seconds(review, game.rounds, game.winner)
            times.setdefault(("The winner's review of a game", players), []).append(whole)
    print("| What | Players | Timed | Median | 95th percentile | Times the peer |")
    print("|---|---|---|---|---|---|")
    for (name, players), taken in sorted(times.items()):
        slow = quantiles(taken, n=20, method="inclusive")[-1]
        figures = f"{1000 * median(taken):.0f} ms | {1000 * slow:.0f} ms"
        print(f"| {name} | {players} | {len(taken):,} | {figures} | {slow / median(peer):.2f} |")
    print(f"\nThe peer is {PEER_PLAYS:,} OpenSpiel card plays: {1000 * median(peer):.0f} ms.")
