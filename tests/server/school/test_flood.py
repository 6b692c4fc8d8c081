import asyncio
import sqlite3
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing

import pytest

from tests.browser.servers import run_async
from tests.classroom.pupils import KEPT_GAME, Clock, right
from whist_core.classroom.board import manage
from whist_core.classroom.board.file_warnings import file_warnings
from whist_core.classroom.classroom import MOST_PUPILS, Classroom
from whist_core.classroom.limits import Visitor
from whist_core.classroom.policy import Policy
from whist_core.classroom.posts import Refused
from whist_core.classroom.public_door import WAITING_FOR_A_CLASS, WAITING_FOR_ONE, PublicDoor
from whist_core.classroom.storage.class_file import ClassFile


class Public(Policy):
    is_public = True


@pytest.fixture
def classroom(tmp_path):
    """Its clock stands still, so no allowance refills."""
    with closing(Classroom(ClassFile(tmp_path / "class.sqlite", Public()), Clock())) as classroom:
        classroom.enrol([f"Pupil {number}" for number in range(MOST_PUPILS)])
        yield classroom


@pytest.fixture
def door(classroom):
    return PublicDoor(classroom)


@pytest.fixture
def tokens(classroom):
    return [pupil.token for pupil in classroom.file.pupils()]


async def status(door, job, browser=0, **post):
    try:
        await door.answer(job, Visitor("the school", browser), lambda: post)
    except Refused as refusal:
        return refusal.status
    return 200


def test_strangers_at_the_schools_address_hold_back_none_of_its_pupils(door, tokens):
    async def day():
        guesses = {await status(door, door.carry_on, n, card="guess") for n in range(3000)}
        assert guesses == {403, 429}
        for token in tokens:
            assert await status(door, door.carry_on, card=token) == 200
            assert {await status(door, door.take_work, token=token) for _ in range(5)} == {200}

    run_async(day())


def test_a_guesser_at_a_childs_own_browser_cannot_lock_her_out(classroom, door):
    child = classroom.file.pupils()[0]

    async def typing(nickname, code):
        return await status(door, door.carry_on, nickname=nickname, code=code)

    async def day():
        for _ in range(10):
            guesses = [await typing(child.nickname, "CCCC-CCCC-CCCC") for _ in range(200)]
            assert 429 in guesses and await typing("Eve", child.code) != 200
            assert await typing(child.nickname, child.code) == 200
            assert await status(door, door.carry_on, card=child.token) == 200

    run_async(day())


def test_a_pupil_who_posts_without_end_stops_only_herself(door, tokens):
    async def day():
        joker = Counter([await status(door, door.take_work, token=tokens[0]) for _ in range(1200)])
        assert joker == {200: 60, 429: 1140}
        assert await status(door, door.take_work, token=tokens[1]) == 200

    run_async(day())


def test_only_pupils_wait_for_a_slow_file_and_only_so_many(classroom, door, tokens):
    classroom.file.set_closed(True)
    manage.cancel_card(classroom.file, MOST_PUPILS)
    manage.delete_one(classroom.file, MOST_PUPILS - 1)
    *tokens, deleted, cancelled = tokens

    async def posts(tokens):
        made = [asyncio.create_task(status(door, door.take_work, token=one)) for one in tokens]
        await asyncio.sleep(0)
        return made

    async def flood():
        disk = threading.Event()
        slow = asyncio.create_task(classroom.run(disk.wait, 30))
        joker, others = await posts([tokens[0]] * 100), await posts(tokens[1:] * 3)
        for token in ("guess", deleted, cancelled):
            assert await status(door, door.take_work, token=token) == 410
        assert await status(door, door.carry_on, card="guess") == 403
        assert await status(door, door.carry_on, nickname="Pupil 1", code="C" * 12) == 403
        assert await status(door, door.join, nickname="Eve") == 403
        assert not slow.done()
        disk.set()
        assert (await asyncio.gather(*joker)).count(200) == WAITING_FOR_ONE
        assert (await asyncio.gather(*others)).count(200) == WAITING_FOR_A_CLASS - WAITING_FOR_ONE
        assert await status(door, door.take_work, token=tokens[0]) == 200

    run_async(flood())


def test_a_full_class_takes_no_more_work_until_room_is_made(classroom, door, tokens, monkeypatch):
    def work(token, **post):
        return run_async(status(door, door.take_work, token=token, **post))

    most = classroom.file.bytes_used() + 40_000
    monkeypatch.setattr("whist_core.classroom.classroom.PUBLIC_CLASS_BYTES", most)
    assert work(tokens[0], kept={"deal": {"version": 1, "value": "x" * 80_000}}) == 200
    assert [work(tokens[1], attempts=[right()]), work(tokens[1], kept=KEPT_GAME)] == [409, 409]
    assert work(tokens[1], fetch=True) == 200
    assert "The class is full" in next(file_warnings(classroom))
    manage.delete_one(classroom.file, 1)
    assert work(tokens[1], attempts=[right()]) == 200


def test_a_whole_class_can_join_from_one_address(classroom, door):
    classroom.file.delete(classroom.file.pupils())

    async def joining():
        return {await status(door, door.join, n, nickname=f"P{n}") for n in range(120)}

    assert run_async(joining()) == {200}


def test_browsers_that_have_no_cookie_yet_are_told_apart(school):
    teacher = school.teacher("Ms Ash")
    id = teacher.make_class("Ash")
    teacher.ask("PUT", f"/c/{id}/whist/board/list", {"closed": False})

    def join(browser):
        return browser.ask("POST", f"/c/{id}/whist/class/join", {"nickname": "Sam"}).status

    assert {join(school.visitor()) for _ in range(12)} == {200}
    joker = school.visitor()
    assert [join(joker) for _ in range(11)] == [200] * 10 + [429]


def test_a_class_that_is_stuck_and_flooded_leaves_another_answering(school):
    teacher = school.teacher("Ms Oak")
    flooded, other = teacher.make_class("Oak", "Ada"), teacher.make_class("Elm", "Ada")
    tokens = {id: school.cards(id)["Ada"].token for id in (flooded, other)}

    def answer(id):
        work = {"token": tokens[id], "attempts": [right()]}
        return school.visitor().ask("POST", f"/c/{id}/whist/class/work", work).status

    path, many = school.folder / "classes" / f"{flooded}.sqlite", WAITING_FOR_ONE + 1
    with ThreadPoolExecutor(many) as threads, closing(sqlite3.connect(path)) as db:
        db.execute("BEGIN EXCLUSIVE")
        flood = [threads.submit(answer, flooded) for _ in range(many)]
        assert next(as_completed(flood)).result() == 429
        assert answer(other) == 200
        assert not all(one.done() for one in flood)
    assert answer(flooded) == 200
