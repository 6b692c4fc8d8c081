"""One browser does not show a deal under two names, unless the teacher says that it may."""

import asyncio

from tests.classroom.tournament.test_organiser import begin, play_game
from tests.classroom.world import World, in_a_loop
from whist_core.classroom.tournament import devices


async def on(world, browser, page):
    return await world.open(page.path, page.token, browser)


def is_waiting(page):
    return "Ask your teacher" in page.sent and not page.scene["felt"] and not page.offers("play")


@in_a_loop
async def test_a_second_name_waits_for_the_teacher_who_is_asked_only_once(class_path):
    world = World(class_path)
    _, (ada, ben) = await begin(world, 2, "Ada", "Ben")
    await play_game(world, await on(world, "tablet", ada))
    world.stop()
    world = World(class_path)
    ben = await (await on(world, "tablet", ben)).press("play")
    assert is_waiting(ben) and not any('"hand"' in frame for frame in ben.frames)

    hidden = await world.teacher("tournament", hides_names=True)
    assert "same device" in hidden.sent and "Ada" not in hidden.sent and "Ben" not in hidden.sent
    teacher = await world.teacher("tournament")
    [tile] = [part for part in teacher.parts("Button") if part["style"] == "tile"]
    assert tile["label"].startswith("Let Ben") and tile["detail"].startswith("Ada")
    await teacher.press(tile["key"])
    world.stop()
    world = World(class_path)
    for page in (ben, ben, ada):
        await play_game(world, await on(world, "tablet", page))
    assert [entry.played for entry in world.organiser.open.entries.values()] == [2, 2]

    await (await (await world.teacher("tournament")).press("Close it")).press("Yes, close it")
    assert not world.classroom.file.rows("SELECT * FROM tournament_devices")


@in_a_loop
async def test_a_game_dealt_on_another_device_is_no_way_round(class_path):
    world = World(class_path)
    _, (ada, ben) = await begin(world, 1, "Ada", "Ben")
    peeking = await on(world, ben.browser, ada)
    await ada.press("play")
    assert not peeking.scene["felt"]
    assert (await peeking.press("Carry on game 1 of 1")).hand == ada.hand
    assert is_waiting(await ben.press("play"))
    assert (await (await on(world, "unused", ben)).press("play")).hand == ada.hand


@in_a_loop
async def test_two_tabs_cannot_both_be_first_and_one_tap_lets_everyone_play(class_path):
    world = World(class_path)
    teacher, pages = await begin(world, 1, "Ada", "Ben", "Cy")
    tabs = [await on(world, "tablet", page) for page in pages]
    await asyncio.gather(*(tab.send(tab.tap("play")) for tab in tabs))
    assert [is_waiting(tab) for tab in tabs] == [False, True, True]
    await teacher.press("Let them all play")
    assert [(await tab.press("play")).hand for tab in tabs[1:]] == [tabs[0].hand] * 2


@in_a_loop
async def test_a_device_that_has_shown_only_earlier_deals_needs_no_permission(class_path):
    world = World(class_path)
    _, (ada, ben) = await begin(world, 2, "Ada", "Ben")
    for page in (ada, ben):
        await play_game(world, page)
    assert len((await (await on(world, ada.browser, ben)).press("play")).hand) == 7


@in_a_loop
async def test_nobody_waits_because_of_a_pupil_who_has_been_deleted(class_path):
    world = World(class_path)
    teacher, (ada, ben) = await begin(world, 1, "Ada", "Ben")
    await ada.press("play")
    ben = await (await on(world, ada.browser, ben)).press("play")
    ada.close()
    world.classroom.file.delete([world.classroom.file.with_token(ada.token)])
    await world.wait(0, tidy=True)
    assert "Waiting for you" not in teacher.sent and len((await ben.press("play")).hand) == 7


@in_a_loop
async def test_there_is_a_limit_on_one_entrants_browsers(class_path, monkeypatch):
    monkeypatch.setattr(devices, "BROWSERS_AN_ENTRANT", 1)
    world = World(class_path)
    _, [ada] = await begin(world, 1, "Ada")
    await ada.press("play")
    assert "a lot of devices" in (await (await on(world, "another", ada)).press("carry-on")).sent
