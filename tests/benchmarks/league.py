"""A league with one worker, against the same games in a bare loop.

The worker's start is included. The loop plays the league's own rows, and must find its winners.
"""

import os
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


def timed(function, *arguments, **options):
    """Its result, and its seconds by the clock and of CPU. Windows leaves out a worker's CPU."""
    clock, cpu = perf_counter(), sum(os.times()[:4])
    result = function(*arguments, **options)
    return result, (perf_counter() - clock, sum(os.times()[:4]) - cpu)


def main():
    players = {f"player {number}": simple_player(number) for number in range(PLAYERS)}
    runs = []
    for _ in range(RUNS):
        season, in_league = timed(league, players, games=GAMES, workers=1)
        winners, bare = timed(bare_loop, season.rows, players)
        assert winners == [row["winning_seat"] for row in season.rows]
        runs.append((bare, in_league))
    print(f"| {PLAYERS} simple players, {GAMES:,} games | Bare loop | `league` | Ratio |")
    print("|---|---|---|---|")
    for at, measure in enumerate(["By the clock", "CPU, worker included"]):
        bare, in_league = (median(run[way][at] for run in runs) for way in (0, 1))
        print(f"| {measure} | {bare:.1f} s | {in_league:.1f} s | {in_league / bare:.2f} |")
