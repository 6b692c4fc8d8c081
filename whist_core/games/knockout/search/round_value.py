"""What the end of a round is worth to one seat."""

from typing import NamedTuple

from whist_core.games.knockout.rules.view import View
from whist_core.strategy.search.parallel_deals import Lanes, at_least, exactly, without

# How often a seat goes on to win, next to a plain survivor, in games between four steady players.
DOG_WORTH = 0.25
CALLER_WORTH = {1: 5.0, 2: 3.7, 3: 3.2, 4: 2.5, 5: 2.1, 6: 1.75}
"""By the number of cards in the next round."""


class Forecast(NamedTuple):
    """`share` estimates the chance of winning the game. The others are about this round.

    `another` is the chance of winning any of the tricks still to come.
    """

    share: float
    stay_in: float
    tricks: float
    another: float


def round_value(view: View, tricks: list[list[Lanes]], counted: Lanes) -> Forecast:
    """The average over the counted lanes, given who wins each remaining trick in them."""
    won = [
        [counted] * before + at_least((trick[seat] for trick in tricks), counted)
        for seat, before in enumerate(view.tricks_won)
    ]
    mine, deals = won[view.seat], counted.bit_count()
    return Forecast(
        share=_share(view, won, counted) / deals,
        stay_in=mine[1].bit_count() / deals,
        tricks=sum(lanes.bit_count() for lanes in mine[1:]) / deals,
        another=mine[view.tricks_won[view.seat] + 1].bit_count() / deals,
    )


def _share(view: View, won: list[list[Lanes]], counted: Lanes) -> float:
    """This seat's part of the next round, summed over lanes. A plain survivor is worth 1."""
    mine, others = won[view.seat], won[: view.seat] + won[view.seat + 1 :]
    call = CALLER_WORTH.get(view.size - 1, CALLER_WORTH[6]) - 1
    lives = view.lives if view.size > 1 else ()
    worths = [(DOG_WORTH if view.seat in lives else 0, counted ^ mine[1])]
    for count in range(1, len(mine) - 1):
        lanes = mine[count] ^ mine[count + 1]
        ahead = 0
        for other in others:
            ahead |= lanes & other[min(count + 1, len(other) - 1)]
        level = (other[count] for other in others if count < len(other))
        worths.append((1, ahead))
        worths += [
            (1 + call / (1 + ties), at) for ties, at in exactly(level, without(lanes, ahead))
        ]
    total = 0.0
    for survivors, lanes in exactly((seat[1] for seat in won), counted):
        for dogs, table in exactly((counted ^ won[seat][1] for seat in sorted(lives)), lanes):
            mass = sum(worth * (at & table).bit_count() for worth, at in worths)
            total += mass / (survivors + call + DOG_WORTH * dogs)
    return total
