"""The job that a league gives a worker: all the games on one deal."""

import pickle
import random
import sys
from collections.abc import Sequence
from typing import NamedTuple

from whist_core.rules.errors import WhistError
from whist_core.rules.registry import main_whist
from whist_core.strategy.leagues.entrants import Source
from whist_core.strategy.leagues.schedule import tables
from whist_core.strategy.leagues.workers import Failure, begin_step
from whist_core.strategy.players.steady import Player
from whist_core.strategy.players.tournament import refusal

LOADING_ALLOWANCE = 4
"""Loading a player may import large libraries, so it gets the time of this many moves."""


class Ending(NamedTuple):
    winning_seat: int
    rounds: int


def play_deal(
    ring: Sequence[bytes], seats: int, seed: int, seconds: float
) -> list[Ending] | Failure:
    """How the game at each of the ring's tables ended. A Failure's owner is a place in the ring.

    The players are unpickled afresh and chance is seeded, so it does not matter which deals this
    worker has played before.
    """
    start = main_whist().game.started(seats, seed)
    players = []
    for place, player in enumerate(ring):
        begin_step(place, LOADING_ALLOWANCE * seconds)
        random.seed(f"{seed}/{place}")
        players.append(_loaded(player))
    random.seed(f"{seed}/games")
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed % 2**32)
    endings = []
    for table in tables(range(len(ring)), seats):
        game = start
        while (seat := game.to_act) is not None:
            place = table[seat]
            begin_step(place, seconds)
            move = players[place](game.view(seat))
            try:
                game = game.play(move)
            except WhistError as error:
                return Failure(refusal(move, error), place)
        assert game.winner is not None
        endings.append(Ending(game.winner, game.round_number))
    return endings


def _loaded(pickled: bytes) -> Player:
    player: Player | Source = pickle.loads(pickled)
    return player.run() if isinstance(player, Source) else player
