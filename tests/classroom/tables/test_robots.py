"""One table's thinking does not hold up a table that needs little."""

import asyncio
import threading
from dataclasses import replace

import pytest

from tests.classroom.world import World, in_a_loop
from tests.games.two_sided.examples import second_stage
from whist_core.games.german.players import GermanPlayers

LONG_TO_SOLVE = 249
NEVER = 60


async def robot_to_move(world, position=None, **options):
    """A table with one person, from this position if one is given, and a robot to move."""
    _, live = await world.table(1, **options)
    match = live.table.match
    game = position or match.paced.game
    while match.seats[game.to_act] is not None or len(game.legal_moves()) == 1:
        game = game.play(game.legal_moves()[0])
    match = replace(match, paced=replace(match.paced, game=game))
    live.table = replace(live.table, match=match)
    return live


@pytest.mark.parametrize(
    ("game", "level"),
    [("german", "medium"), ("german", "hard"), ("classic", "hard"), ("knockout", "hard")],
)
@in_a_loop
async def test_a_robot_moves_while_fifteen_others_are_deep_in_thought(monkeypatch, game, level):
    world, may_finish, expert = World(), threading.Event(), GermanPlayers.expert

    def held_up(self, view, seed):
        if view.stock:
            return expert(self, view, seed)
        may_finish.wait()
        return view.legal_moves()[0]

    monkeypatch.setattr(GermanPlayers, "expert", held_up)
    deep = second_stage(LONG_TO_SOLVE)
    tables = [await robot_to_move(world, deep, game="german", opponents="hard") for _ in range(15)]
    tables.append(await robot_to_move(world, game=game, opponents=level))
    before = [live.table for live in tables]
    world.clock.now += 3
    for live in tables:
        live.tick()
    steps = [live.stepping for live in tables]
    try:
        await asyncio.wait_for(asyncio.shield(steps[-1]), NEVER)
        assert [live.table not in before for live in tables] == [False] * 15 + [True]
    finally:
        may_finish.set()
    await asyncio.gather(*steps)
    assert not [live for live in tables if live.table in before]
