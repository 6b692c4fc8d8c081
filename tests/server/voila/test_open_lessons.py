import asyncio
from collections import deque

import pytest

from tests.browser.servers import run_async
from whist_core.course.pages import Refusal
from whist_core.server.voila.open_lessons import (
    CLASS_SIZE,
    LESSONS_PER_BROWSER,
    SPARE_IN_A_FULL_CLASS,
    OpenLessons,
)


class InstantKernels:
    def __init__(self):
        self.spare = deque()

    async def add_spare(self):
        self.spare.append("kernel")


def spares_kept(for_class, pupils):
    lessons = OpenLessons(InstantKernels(), limit=100, for_class=for_class)
    for pupil in range(pupils):
        lessons.admit(f"pupil {pupil}").sent_at = 0

    async def until_it_rests():
        keeping = asyncio.create_task(lessons.keep_spares())
        await asyncio.sleep(0)
        keeping.cancel()

    run_async(until_it_rests())
    return len(lessons.kernels.spare)


def test_someone_learning_alone_gets_one_spare_kernel():
    assert [spares_kept(for_class=False, pupils=pages) for pages in (0, 1, 5)] == [1, 1, 1]


def test_spare_kernels_are_kept_only_for_the_pupils_yet_to_come():
    assert spares_kept(for_class=True, pupils=0) == CLASS_SIZE + SPARE_IN_A_FULL_CLASS
    assert spares_kept(for_class=True, pupils=CLASS_SIZE) == SPARE_IN_A_FULL_CLASS
    assert spares_kept(for_class=True, pupils=100) == 0


def test_one_browser_cannot_take_every_seat():
    lessons = OpenLessons(InstantKernels(), limit=100, for_class=True)
    leases = [lessons.admit("greedy") for _ in range(LESSONS_PER_BROWSER)]
    with pytest.raises(Refusal):
        lessons.admit("greedy")
    assert lessons.admit("someone else") not in leases


def test_a_pupil_in_a_full_room_may_turn_the_page_but_not_take_a_third_seat():
    lessons = OpenLessons(InstantKernels(), limit=1, for_class=True)
    lessons.admit("fox")
    lessons.admit("fox", turning_page=True)
    for browser in ("fox", "owl"):
        with pytest.raises(Refusal):
            lessons.admit(browser, turning_page=True)


def test_a_kernel_that_cannot_be_asked_stops_no_other_being_freed(caplog):
    class Kernels:
        async def is_alive(self, kernel_id):
            raise OSError("Too many open files")

        async def free(self, kernel_id):
            self.freed.set_result(kernel_id)

    lessons = OpenLessons(Kernels(), limit=100, for_class=True)
    for name in ("broken", "left"):
        lease = lessons.admit(name)
        lease.sent_at, lease.kernel_id, lease.left = 0, name, name == "left"

    async def first_freed():
        lessons.kernels.freed = asyncio.Future()
        ending = asyncio.create_task(lessons.end_leases())
        await asyncio.wait([ending, lessons.kernels.freed], return_when=asyncio.FIRST_COMPLETED)
        assert ending.cancel()
        return lessons.kernels.freed.result()

    assert run_async(first_freed()) == "left" and "Too many open files" in caplog.text
