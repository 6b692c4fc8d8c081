"""The threads that choose robots' moves, so that a quick move never waits behind a slow one.

A move that takes no search is made at once. The others queue with moves of about their own cost:
one queue for each game, one for playing for a stock, and one for the long solves of German Whist's
second stage. A queue has one thread, since more would only take turns at the interpreter, and slow
the event loop.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from whist_core.activities.game.options import computer_move
from whist_core.activities.game_scenes import OPPONENTS
from whist_core.rules.cards import Move
from whist_core.rules.game import AnyGame
from whist_core.strategy.players.computer import Players

T = TypeVar("T")

_QUEUES: defaultdict[str, ThreadPoolExecutor] = defaultdict(partial(ThreadPoolExecutor, 1, "robot"))


async def robot_move(game: AnyGame, level: str, people: Sequence[int]) -> Move:
    """What `computer_move` gives."""
    assert game.to_act is not None
    view, think = game.view(game.to_act), partial(computer_move, game, level, people)
    if OPPONENTS[level] != "expert" or len(view.legal_moves()) == 1:
        return think()

    def think_if_quick() -> Move | None:
        return None if Players.of(view.game).is_slow(view) else think()

    move = await _queued("stock" if game.round.stock else view.game, think_if_quick)
    return await _queued("long solves", think) if move is None else move


async def _queued(queue: str, job: Callable[[], T]) -> T:
    return await asyncio.wrap_future(_QUEUES[queue].submit(job))
