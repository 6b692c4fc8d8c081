"""The server's background loops, through a laptop's sleep and through errors."""

import asyncio
from functools import partial

import pytest

from tests.classroom.world import World, in_a_loop
from whist_core.classroom.routes import add_class_pages


@pytest.fixture
def own_clock(monkeypatch):
    """A world's server makes its own clock, as in `whist serve`. The test winds the system's."""

    def add(site, file, system_clock, _policy):
        monkeypatch.setattr("whist_core.classroom.awake_clock.monotonic", system_clock)
        return add_class_pages(site, file)

    monkeypatch.setattr("tests.classroom.world.add_class_pages", add)


@in_a_loop
async def test_an_hours_sleep_clears_no_table_and_plays_nobodys_card(own_clock, class_path):
    world = World(class_path)
    pages, in_play = await world.table(2)
    _, not_begun = await world.table(2, start=False)
    await world.play(in_play, [], lambda: in_play.table.match.to_act is not None)
    before = in_play.table, not_begun.table
    for page in world.pages:
        page.close()

    world.clock.now += 60 * 60
    await world.live_class.tidy()
    waiting = next(page for page in pages if page.socket.screen.who != before[0].match.to_act)
    await waiting.go()
    await world.wait(4, tidy=True)

    assert tuple(live.table for live in world.shared_tables.all()) == before
    assert len(world.classroom.file.rows("SELECT code FROM tables")) == 2
    world.stop()


@in_a_loop
async def test_time_awake_still_clears_a_table_that_nobody_is_at(own_clock):
    world = World()
    (page,), _ = await world.table(1)
    page.close()
    await world.wait(31 * 60, tidy=True)
    assert not world.shared_tables.all()


@in_a_loop
async def test_an_unreadable_lessons_folder_stops_no_other_tidying(class_path, monkeypatch, caplog):
    def unreadable(folder):
        raise PermissionError(13, "Permission denied", str(folder))

    world = World(class_path)
    week, markbook = world.live_class.teacher_tools.week, world.live_class.teacher_tools.markbook
    reads = []
    await week.pin("01-tricks.ipynb")
    with monkeypatch.context() as patch:
        patch.setattr("whist_core.classroom.work.week.lessons_in", unreadable)
        for _ in range(3):
            markbook.readers.add(partial(reads.append, 1))
            await world.live_class.tidy()
    [said] = caplog.messages
    assert len(reads) == 3
    assert "Permission denied" in said and week.is_pinned("01-tricks.ipynb")
    world.stop()


@in_a_loop
async def test_an_error_at_one_table_stops_neither_the_server_nor_another_table(caplog):
    world = World()
    _, broken = await world.table(1)
    _, sound = await world.table(1)
    ticked = asyncio.Event()
    broken.tick, sound.tick = lambda: 1 / 0, ticked.set
    running = asyncio.create_task(world.live_class.run())
    for _ in range(2):
        await asyncio.wait_for(ticked.wait(), 30)
        ticked.clear()
    assert not running.done() and len(caplog.messages) == 1
    running.cancel()
