"""Each move's odds of a trick, from what one seat can know.

They are estimates against players who are mostly steady, as `search/inference.py` assumes.
"""

from dataclasses import dataclass
from functools import lru_cache

from whist_core.games.knockout.rules.view import View
from whist_core.games.knockout.search.certainties import (
    moves_with_hope,
    sure_of_another,
    sure_of_no_more,
)
from whist_core.games.knockout.search.forecast import forecast
from whist_core.games.knockout.search.round_value import Forecast
from whist_core.rules.cards import Move
from whist_core.strategy.coach.judge import unproved
from whist_core.strategy.players.computer import check_turn
from whist_core.strategy.search.certainties import lowest_twin

CLOSE = Forecast(share=0.008, stay_in=0.03, tricks=0.1, another=1.0)
"""Differences smaller than these are within the noise of the redeals, or too small to teach."""


@dataclass(frozen=True, slots=True)
class Odds:
    """The chance of at least one trick in this round, and the total of tricks to expect.

    `another` is the chance of winning any of the tricks still to come. All are rounded, so that
    noise tells no two moves apart.
    """

    move: Move
    chance: float
    tricks: float
    another: float
    best: bool


def odds(view: View) -> tuple[Odds, ...]:
    """One for each legal move. None is marked down whose figures are as good as a best move's."""
    check_turn(view)
    seen = forecasts(view)
    another = {move: _chance_of_another(view, move) for move in seen}
    is_safe = view.tricks_won[view.seat] > 0
    figures = {
        move: (1 if is_safe else another[move], round(seen[move].tricks, 1)) for move in seen
    }
    close = [figures[move] for move in close_to_best(view)]
    return tuple(
        Odds(
            move, chance, tricks, another[move], any(chance >= c and tricks >= t for c, t in close)
        )
        for move, (chance, tricks) in figures.items()
    )


@lru_cache(maxsize=64)
def forecasts(view: View) -> dict[Move, Forecast]:
    """One seed for every pupil, so that hints, odds and reviews all agree."""
    return forecast(view, "coach")


def _chance_of_another(view: View, move: Move) -> float:
    if sure_of_another(view, move):
        return 1
    if sure_of_no_more(view, move):
        return 0
    return unproved(forecasts(view)[move].another)


def close_to_best(view: View) -> list[Move]:
    """The best move and those close to it, best first. Of equal cards, only the lowest.

    A move that is proved to lose is never close to one that is not, however slim that one's hope.
    """
    seen = forecasts(view)
    moves = [move for move in moves_with_hope(view) if move == lowest_twin(view, move)]
    ranked = sorted(moves, key=seen.__getitem__, reverse=True)
    least = [top - margin for top, margin in zip(seen[ranked[0]], CLOSE, strict=True)]
    return [move for move in ranked if all(map(float.__ge__, seen[move], least))]
