import asyncio

from tests.classroom.world import World, in_a_loop
from whist_core.classroom.live import sockets


@in_a_loop
async def test_a_flood_is_refused_politely_and_troubles_nobody_else():
    world = World()
    noisy, quiet = await world.open("play"), await world.open("play")
    for _ in range(201):
        await noisy.send({"key": "code", "value": "1", "turn": 0})
        await asyncio.sleep(0)
    assert "too much at once" in noisy.refusal and not noisy.is_open
    assert (await quiet.press("New table")).effects("go")


@in_a_loop
async def test_a_long_message_is_refused_and_nonsense_is_ignored():
    world = World()
    page = await world.open("play")
    for text in ("{", "[]", "[" * 9000, b"\xff", '{"here": true, "pace": NaN}', '{"key": {}}'):
        await page.socket.on_message(text)
    assert page.is_open and page.socket.visit.pace == 1
    await page.send({"key": "code", "value": "1" * sockets.MESSAGE_LENGTH, "turn": 0})
    assert page.refusal and not page.is_open


@in_a_loop
async def test_one_browser_may_open_only_so_many_pages():
    world = World()
    tabs = [await world.open("play", browser="one") for _ in range(sockets.SOCKETS_A_BROWSER + 1)]
    assert [bool(tab.refusal) for tab in tabs] == [False] * sockets.SOCKETS_A_BROWSER + [True]
    assert (await tabs[0].go()).offers("New table")


@in_a_loop
async def test_a_page_that_falls_silent_is_let_go():
    world = World()
    page = await world.open("play")
    await asyncio.sleep(0)
    world.clock.now += 31
    await asyncio.wait([page.socket._keeping_up])
    assert not page.is_open and not world.live_class.connections.open
