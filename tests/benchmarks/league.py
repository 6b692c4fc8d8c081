"""A league with one worker, against the same games in a bare loop. Times are by the clock."""

from statistics import median
from time import perf_counter

from whist_core import Game
from whist_core.strategy import league

PLAYERS, GAMES, RUNS = 30, 3000, 3


def simple_player(number):
    def play(view):
        moves = view.legal_moves()
        return moves[number % len(moves)]

    return play


def bare_loop(rows, players):
    winners = []
    for row in rows:
        table = [players[row[f"seat_{seat}"]] for seat in range(4)]
        game = Game.new(4, seed=row["seed"])
        while (seat := game.to_act) is not None:
            game = game.play(table[seat](game.view(seat)))
        winners.append(game.winner)
    return winners


def main():
    players = {f"player {number}": simple_player(number) for number in range(PLAYERS)}
    runs = []
    for _ in range(RUNS):
        start = perf_counter()
        rows = league(players, games=GAMES, workers=1).rows
        between = perf_counter()
        winners = bare_loop(rows, players)
        runs.append((perf_counter() - between, between - start))
        assert winners == [row["winning_seat"] for row in rows]
    bare, in_league = map(median, zip(*runs, strict=True))
    print(
        f"| {PLAYERS} simple players, {GAMES:,} games | Median of {RUNS} | Ratio |\n|---|---|---|"
    )
    print(f"| A bare loop | {bare:.1f} s | 1 |")
    print(f"| `league`, with one worker | {in_league:.1f} s | {in_league / bare:.2f} |")
    print("\nEach run's ratio:", ", ".join(f"{ours / loop:.2f}" for loop, ours in runs))
