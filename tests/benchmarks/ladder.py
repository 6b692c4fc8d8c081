"""Each of the ladder's characters against the one below it, with every deal played from both sides.

The table is the ladder's own: one against one, or in Classic Whist a pair against a pair.
Knockout Whist is measured in games won, and the others in tricks a deal above an even share.
"""

from functools import partial
from itertools import pairwise
from statistics import fmean

from tests.benchmarks.duplicate import arguments, run_deals
from whist_core.rules.registry import GAMES
from whist_core.strategy.players.characters import LADDER, character_player


def result(game, ids, side, seed):
    """For the first of these two characters, playing on this side."""
    whist = GAMES[game]
    at = whist.game.started(whist.seats[0], seed)
    players = [character_player(id, seed) for id in ids]
    while at.to_act is not None and (game == "knockout" or not at.outcomes):
        at = at.play(players[(at.to_act + side) % 2](at.view(at.to_act)))
    if game == "knockout":
        return 100 * (at.winner == side)
    tricks = at.outcomes[0].round.side_tricks
    return tricks[side] - fmean(tricks)


def both_sides(game, ids, seed):
    return fmean(result(game, ids, side, seed) for side in (0, 1))


def row(game, upper, lower, seed, deals, keep=None):
    file = keep and keep.with_name(f"{keep.name}-{game}-{upper}")
    found = run_deals(partial(both_sides, game, (upper, lower)), seed, deals, file)
    shown = "{:.1f}%" if game == "knockout" else "{:+.2f}"
    mean, low, high = map(shown.format, (found.mean, found.low, found.high))
    return f"| {game} | {upper} | {lower} | {found.count:,} | {mean} | {low} to {high} |"


def main():
    given = arguments(deals=500)
    print("| Game | Character | Against | Deals | Won, or tricks | 95% interval |")
    print("|---|---|---|---|---|---|")
    for lower, upper in pairwise(LADDER):
        for game in GAMES:
            print(row(game, upper.id, lower.id, given.seed, given.deals, given.keep), flush=True)


if __name__ == "__main__":
    main()
