"""Random card plays a second, four players and seven cards. Dealing and bidding are not timed.

OpenSpiel's `oh_hell` and `Round` go through the same loop, whose own cost is in both rates, so a
leaner loop gives a lower ratio. The search plays 2,048 deals at once, and each card of each deal
counts as a play. Each rate is a median, in process time.
"""

from random import Random
from statistics import median
from time import process_time

import pyspiel

from whist_core import PACK, Game
from whist_core.games.knockout.search.forecast import DEALS
from whist_core.games.knockout.search.playout import play_lanes
from whist_core.games.knockout.search.playout_policies import first_of
from whist_core.strategy.search.redeal import redeal

PLAYS_A_ROUND = 28
ROUNDS = 1000
REPEATS = 9


def open_spiel_rate(rng):
    game = pyspiel.load_game("oh_hell", {"players": 4, "num_tricks_fixed": 7})
    states = [game.new_initial_state() for _ in range(ROUNDS)]
    for state in states:
        while state.is_chance_node():
            state.apply_action(rng.choice(state.legal_actions()))
        for _bid in range(4):
            state.apply_action(rng.choice(state.legal_actions()))
    dealing, start = len(state.history()), process_time()
    for state in states:
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
    seconds = process_time() - start
    assert len(state.history()) == dealing + PLAYS_A_ROUND
    return ROUNDS * PLAYS_A_ROUND / seconds


def round_rate(rng):
    rounds = [Game.new(4, rng.randrange(10**9)).round for _ in range(ROUNDS)]
    start = process_time()
    for round_ in rounds:
        while round_.to_act is not None:
            round_ = round_.play(rng.choice(round_.legal_moves()))
    seconds = process_time() - start
    assert len(round_.moves) == PLAYS_A_ROUND
    return ROUNDS * PLAYS_A_ROUND / seconds


def search_rate(rng):
    """Each turn takes the first legal card of a fresh shuffle, which its lanes share."""
    every = (1 << DEALS) - 1
    views = [Game.new(4, rng.randrange(10**9)).view(0) for _ in range(20)]
    dealt = [(view, redeal(view, every, rng)) for view in views]
    start = process_time()
    for view, held in dealt:
        policies = [
            [[(every, first_of(rng.sample(range(len(PACK)), len(PACK))))] for _seat in range(4)]
            for _trick in range(7)
        ]
        tricks = play_lanes(view, view.trumps, held, policies)
    seconds = process_time() - start
    assert sum(lanes.bit_count() for trick in tricks for lanes in trick) == 7 * DEALS
    return len(views) * DEALS * PLAYS_A_ROUND / seconds


def main():
    rng = Random(1)
    runs = [(open_spiel_rate(rng), round_rate(rng), search_rate(rng)) for _ in range(REPEATS)]
    print("| Random card plays | A second | Times OpenSpiel |\n|---|---|---|")
    rows = ["OpenSpiel `oh_hell`", "`Round`", f"The search loop, {DEALS:,} deals at once"]
    for column, name in enumerate(rows):
        rate = median(run[column] for run in runs)
        ratio = median(run[column] / run[0] for run in runs)
        print(f"| {name} | {rate:,.0f} | {ratio:.2f} |")
