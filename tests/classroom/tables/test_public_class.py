"""Playing together in a class that anyone on the internet can reach."""

import asyncio
import re
import time

import pytest

from tests.classroom.world import World, in_a_loop
from whist_core.classroom.live import sockets
from whist_core.classroom.policy import Policy
from whist_core.classroom.tables import guest_passes

MINUTE = 60


class Public(Policy):
    """It keeps the key, which is how a `World` lets its teacher in."""

    is_public = True
    switches = ("home_play",)
    home_play = True

    def allows(self, switch):
        return self.home_play


@pytest.fixture
def world(class_path):
    world = World(class_path, Public())
    pupils = world.enrol("Ada", "Benedict")
    world.classroom.file.approve(pupils, True)
    world.ada, world.ben = (pupil.token for pupil in pupils)
    yield world
    world.stop()


async def invitation(page):
    await page.press("Invite my family")
    guest_pass = re.search(r"#guest=([\w-]+)", page.frames[-1])[1]
    await page.press("to-table")
    return guest_pass


def silent(world):
    page = world.page("play")
    page.open_socket()
    return page


def is_turned_away(page, words):
    return words in page.refusal and len(page.frames) == 1 and not page.is_open


@in_a_loop
async def test_a_stranger_is_sent_nothing_but_a_sentence(world):
    [ada], _ = await world.table(1, [world.ada], start=False)
    for path in ("class", "play", ada.path, "play/tournament", "play/puzzle/any"):
        for token in ("", "0" * 32):
            assert is_turned_away(await world.open(path, token), "Scan your card first")
    for text in ("{", "[]", '{"key": "new-table", "turn": 0}', '{"here": true, "token": [{}]}'):
        page = silent(world)
        await page.socket.on_message(text)
        assert is_turned_away(page, "Scan your card first")


@in_a_loop
async def test_silent_sockets_make_way_and_are_closed(world, monkeypatch):
    for name, value in {"MOST_SOCKETS": 1, "MOST_UNIDENTIFIED": 5}.items():
        monkeypatch.setattr(sockets, name, value)
    monkeypatch.setattr(sockets, "SECONDS_TO_IDENTIFY", 0.5)
    crowd = [silent(world) for _ in range(20)]
    assert [page.is_open for page in crowd] == [False] * 15 + [True] * 5
    ada = await world.open("play", world.ada)
    await asyncio.sleep(0.5)
    assert ada.is_open and not any(page.is_open or page.frames for page in crowd)


@in_a_loop
async def test_false_tokens_cause_no_read_of_the_class_list(world, monkeypatch):
    reads, pupils = [], world.classroom.file.pupils
    monkeypatch.setattr(world.classroom.file, "pupils", lambda: reads.append(1) or pupils())
    tokens = [*map(str, range(50)), world.ada]
    *_, ada = await asyncio.gather(*(world.open("play", token) for token in tokens))
    assert ada.offers("New table") and len(reads) == 1


@in_a_loop
async def test_pages_are_counted_by_pupil_whatever_the_browser(world):
    tabs = [await world.open("play", world.ada) for _ in range(sockets.SOCKETS_A_BROWSER + 1)]
    assert [tab.is_open for tab in tabs] == [True] * sockets.SOCKETS_A_BROWSER + [False]
    assert (await world.open("play", world.ben, tabs[0].browser)).offers("New table")


@in_a_loop
async def test_a_table_is_picked_from_the_list_and_its_code_cannot_be_typed(world):
    [ada], live = await world.table(1, [world.ada], start=False)
    assert re.fullmatch("1x[0-9a-f]{16}", live.table.code) and ada.prompt == "Table 1"
    ben = await world.open("play", world.ben)
    assert not ben.offers("code")
    assert (await (await ben.press("Table 1")).follow()).offers("Sit down")
    [ben], _ = await world.table(1, [world.ben], start=False)
    assert ben.prompt == "Table 2"


@in_a_loop
async def test_without_home_play_the_tables_close_a_while_after_the_teacher_goes(world):
    world.classroom.policy.home_play = False
    early = await world.open("play", world.ada)
    assert "when your teacher is here" in early.status and not early.offers("New table")
    (await world.teacher("tables")).close()
    await world.wait(14 * MINUTE, step=MINUTE)
    [ada], live = await world.table(1, [world.ada], players=2)
    assert not (await ada.press("More")).offers("Invite my family")
    await ada.press("More")
    await world.wait(2 * MINUTE, step=MINUTE)
    assert (await world.open(ada.path, world.ben)).prompt == "The tables are closed"
    assert (await world.open("play", world.ada)).offers("Back to my table")
    await world.play(live, [ada], lambda: not live.table.in_play)
    assert ada.offers("Step through") and not ada.offers("Next game")


@in_a_loop
async def test_a_tournament_game_may_be_finished_but_not_begun_without_the_teacher(world):
    world.classroom.policy.home_play = False
    (await (await world.teacher("tournament")).press("Start the tournament")).close()
    ada = await (await world.open("play/tournament", world.ada)).press("play")
    await world.wait(16 * MINUTE, step=4 * MINUTE)
    assert (await ada.go()).hand
    ben = await world.open("play/tournament", world.ben)
    assert not ben.offers("play") and "when your teacher is here" in ben.frames[0]
    assert not (await world.open("class", world.ben)).news["week"]
    world.classroom.policy.home_play = True
    assert (await ben.go()).offers("play") and (await world.open("class", world.ben)).news["week"]


@in_a_loop
async def test_a_guest_plays_at_one_table_and_learns_no_name(world):
    [ada, ben], live = await world.table(2, [world.ada, world.ben], start=False, players=3)
    guest = await world.open(ada.path, guest=await invitation(ada))
    assert not guest.offers("Other tables")
    assert not (await guest.press("Sit down")).offers("Invite my family")
    await ada.press("Start")
    await world.play(live, [ada, ben, guest], lambda: not live.table.in_play)
    await (await guest.press("More")).press("Step through")
    assert "Benedict" in "".join(ada.frames)
    assert not re.search("Ada|Benedict", "".join(guest.frames))


@in_a_loop
async def test_a_pass_opens_nothing_else_and_ends(world, monkeypatch):
    [ada], _ = await world.table(1, [world.ada], start=False)
    [ben], _ = await world.table(1, [world.ben], start=False)
    given = await invitation(ada)
    for path in ("class", "play", "play/tournament", "play/puzzle/any"):
        assert is_turned_away(await world.open(path, guest=given), "Scan your card first")
    assert is_turned_away(await world.open(ben.path, guest=given), "Ask for a new one")

    guest = await (await world.open(ada.path, guest=given)).press("Sit down")
    assert guest.socket.is_welcome()
    with monkeypatch.context() as later:
        expiry = time.time() + guest_passes.SECONDS_VALID
        later.setattr(time, "time", lambda: expiry)
        assert not guest.socket.is_welcome()
    world.classroom.policy.home_play = False
    assert not guest.socket.is_welcome()
    assert is_turned_away(await world.open(ada.path, guest=given), "turned off")
    world.classroom.policy.home_play = True
    await ada.press("Leave")
    assert is_turned_away(await world.open(ada.path, guest=given), "has closed")


@in_a_loop
async def test_a_table_waits_while_its_pupil_is_away_sending_the_link(world):
    [ada], _ = await world.table(1, [world.ada], start=False)
    given = await invitation(ada)
    ada.close()
    await world.wait(20 * MINUTE, step=5 * MINUTE, tidy=True)
    assert (await world.open(ada.path, guest=given)).offers("Sit down")


def test_a_pass_cannot_be_altered():
    given = guest_passes.make("key", "1x0", 1000)
    expiry, signature = given.split("-")
    assert guest_passes.admits("key", "1x0", given, 1000)
    assert not guest_passes.admits("another class's key", "1x0", given, 1000)
    for other in ("", given[:-1], f"9{given}", f"0{given}", f"{expiry}-{signature[::-1]}", "é-é"):
        assert not guest_passes.admits("key", "1x0", other, 1000)
