"""Games of German Whist that the expert wins against `steady`, with each deal from both sides."""

from statistics import fmean

from tests.benchmarks.duplicate import arguments, run_deals
from whist_core import GermanWhist
from whist_core.strategy import player


def wins(seed, seat):
    game, expert, steady = GermanWhist.new(seed=seed), player("expert", seed), player("steady")
    while game.to_act is not None:
        game = game.play((expert if game.to_act == seat else steady)(game.view(game.to_act)))
    return game.winner == seat


def share_won(seed):
    return fmean(wins(seed, seat) for seat in (0, 1))


def main():
    asked = arguments(deals=500)
    won, low, high, deals = run_deals(share_won, asked.seed, asked.deals, asked.keep)
    print("| `expert` against | Deals | Games won | 95% interval |\n|---|---|---|---|")
    print(f"| `steady` | {deals:,} | {won:.1%} | {low:.1%} to {high:.1%} |")
