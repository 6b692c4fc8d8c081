"""A school that is left to itself, by a clock that the tests move."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from datetime import date
from itertools import count

import pytest

from tests.classroom.pupils import Clock, Tablet, right
from whist_core.classroom.board.file_warnings import file_warnings
from whist_core.classroom.posts import Refused
from whist_core.classroom.storage import class_folder
from whist_core.classroom.storage.locked_file import LockedFile
from whist_core.course.lessons import LESSONS
from whist_core.server.school.address import PublicAddress
from whist_core.server.school.health import trouble_in
from whist_core.server.school.school import School
from whist_core.server.school.teachers_folder import TeachersFolder

MINUTE, DAY = 60, 86_400


@pytest.fixture
def clock():
    clock = Clock()
    clock.now = 1_800_000_000
    return clock


@pytest.fixture
def running(tmp_path, clock):
    """A school, and its one teacher's folder."""

    @contextmanager
    def running(settings=""):
        (tmp_path / "settings.toml").write_text(settings)
        school = School(tmp_path, LESSONS, PublicAddress.parse("https://school.example"), clock)
        with closing(school.database), closing(school.mounts):
            school.staff.invite("Ms Oak")
            yield school, TeachersFolder(school.folder, school.staff.named("Ms Oak"))

    return running


def run(story):
    """On a thread, since Playwright may have left a loop running on this one."""
    with ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, story).result()


async def after(school, clock, seconds):
    clock.now += seconds
    await school.upkeep.look()


async def classroom_of(school, id):
    return (await school.open(id)).classroom


def states(folder):
    return {one.name: one.state for one in folder.all()}


def test_only_a_class_that_its_own_people_have_left_is_archived(running, clock):
    async def story(school, folder):
        ids = {name: folder.make(name) for name in ("Answered", "Taught", "Left")}
        classroom = await classroom_of(school, ids["Answered"])
        classroom.enrol(["Ada"])
        school.register.policy_for(ids["Left"]).allow("home_play", True)
        await after(school, clock, 179 * DAY)

        ada = Tablet(await classroom_of(school, ids["Answered"]))
        ada.card = {"token": ada.classroom.file.pupils()[0].token}
        ada.work(right())
        await school.open(ids["Taught"])
        school.upkeep.note_teacher(ids["Taught"])
        stranger = Tablet(await classroom_of(school, ids["Left"]))
        with pytest.raises(Refused):
            stranger.join("Eve")
        await after(school, clock, MINUTE)
        assert set(states(folder).values()) == {"current"}

        await after(school, clock, DAY)
        assert states(folder) == {"Answered": "current", "Taught": "current", "Left": "archived"}
        assert not school.register.policy_for(ids["Left"]).allows("home_play")

        folder.move(ids["Left"], "current")
        await after(school, clock, 179 * DAY + MINUTE)
        assert states(folder) == {"Answered": "archived", "Taught": "archived", "Left": "current"}

    with running() as (school, folder):
        run(story(school, folder))


def test_an_archived_class_is_erased_only_after_the_whole_of_a_period_that_is_set(running, clock):
    with running() as (school, folder):
        ids = {name: folder.make(name) for name in ("Elm", "Zelkova")}
        run(after(school, clock, 180 * DAY))
        run(after(school, clock, 5000 * DAY))
        assert [(one.state, one.erased_on) for one in folder.all()] == [("archived", None)] * 2

    with running("delete_after_days = 90") as (school, folder):
        due = date.fromtimestamp(clock.now + 90 * DAY).isoformat()
        run(after(school, clock, 89 * DAY))
        assert [one.erased_on for one in folder.all()] == [due, due]
        for state in ("current", "archived"):
            folder.move(ids["Elm"], state)

    with running("delete_after_days = 90") as (school, folder):
        run(after(school, clock, DAY))
        assert states(folder) == {"Elm": "archived"} and school.register.ids() == [ids["Elm"]]
        files = [path for path in school.path.rglob("*") if path.is_file()]
        assert not any(b"Zelkova" in path.read_bytes() for path in files)
        run(after(school, clock, 89 * DAY))
        assert not folder.all()


def test_an_idle_class_is_unmounted_and_an_open_one_closes_after_an_hour(running, clock):
    async def story(school, folder):
        idle, opened = folder.make("Idle"), folder.make("Opened")
        await school.open(idle)
        (file := (await classroom_of(school, opened)).file).set_closed(False)
        await after(school, clock, 14 * MINUTE)
        assert school.mounts.get(idle)
        await after(school, clock, 59 * MINUTE)
        assert not school.mounts.get(idle) and not file.is_closed()
        await school.open(opened)
        await after(school, clock, MINUTE)
        assert file.is_closed()

        file.set_closed(False)
        await school.close(opened)
        assert (await classroom_of(school, opened)).file.is_closed()

    with running() as (school, folder):
        run(story(school, folder))


def test_a_damaged_class_is_read_once_and_is_archived_like_any_other(running, clock, monkeypatch):
    def counted(db):
        checks.append(db)
        check_health(db)

    checks, check_health = [], class_folder.check_health
    with running() as (school, folder):
        path = folder.path_of(id := folder.make("Oak"))
        path.write_bytes(path.read_bytes()[:5000])
        monkeypatch.setattr(class_folder, "check_health", counted)
        for _ in range(5):
            with pytest.raises(Refused, match="damaged"):
                run(school.open(id))
        assert len(checks) == 1
        run(after(school, clock, 180 * DAY))
        assert states(folder) == {"Oak": "archived"}


def test_shortening_the_period_gives_teachers_thirty_days_to_see_the_new_date(running, clock):
    with running("delete_after_days = 3650") as (school, folder):
        folder.move(folder.make("Elm"), "archived")
        run(after(school, clock, 1000 * DAY))

    due = date.fromtimestamp(clock.now + 30 * DAY).isoformat()
    with running("delete_after_days = 365") as (school, folder):
        run(after(school, clock, 29 * DAY))
        assert [one.erased_on for one in folder.all()] == [due]

    with running("delete_after_days = 365") as (school, folder):
        run(after(school, clock, DAY))
        assert not folder.all()


def test_a_class_whose_last_teacher_is_removed_stops_what_they_allowed(running, clock):
    async def story(school, folder):
        ids = mounted, _, shared = [folder.make(name) for name in ("Mounted", "Idle", "Shared")]
        school.staff.invite("Mr Elm")
        school.register.share(shared, school.staff.named("Mr Elm"))
        for policy in map(school.register.policy_for, ids):
            for switch in policy.switches:
                policy.allow(switch, True)
        (await classroom_of(school, mounted)).file.set_closed(False)

        school.staff.remove("Ms Oak")
        await after(school, clock, MINUTE)
        classrooms = [await classroom_of(school, id) for id in ids]
        for switch in policy.switches:
            assert [one.policy.allows(switch) for one in classrooms] == [False, False, True]
        assert classrooms[0].file.is_closed()

    with running() as (school, folder):
        run(story(school, folder))


@pytest.fixture
def slow_file(monkeypatch):
    """Reading a class file sets `has_begun`, and ends once `may_end` is set."""

    def private_copy(self):
        has_begun.set()
        assert may_end.wait(20), "The loop was held up."
        return read(self)

    has_begun, may_end, read = threading.Event(), threading.Event(), LockedFile.private_copy
    monkeypatch.setattr(LockedFile, "private_copy", private_copy)
    return has_begun, may_end


def test_a_class_is_opened_once_while_the_loop_carries_on(running, slow_file):
    async def story(school, id):
        requests = [asyncio.create_task(school.open(id)) for _ in range(3)]
        await asyncio.to_thread(has_begun.wait)
        requests.pop(0).cancel()
        may_end.set()
        first, second = await asyncio.gather(*requests)
        assert first is second is school.mounts.get(id)

    has_begun, may_end = slow_file
    with running() as (school, folder):
        run(story(school, folder.make("Oak")))


def test_a_class_can_be_put_away_while_it_is_opening(running, slow_file):
    async def story(school, folder):
        request = asyncio.create_task(school.open(id := folder.make("Oak")))
        await asyncio.to_thread(has_begun.wait)
        with folder.keeping_closed(id):
            may_end.set()
            await school.close(id)
            folder.move(id, "archived")
        await asyncio.gather(request, return_exceptions=True)
        assert (list(school.mounts), states(folder)) == ([], {"Oak": "archived"})

    has_begun, may_end = slow_file
    with running() as (school, folder):
        run(story(school, folder))


def test_a_full_school_warns_first_and_then_takes_no_work_until_room_is_made(running, clock):
    async def pupil_in(school, id):
        tablet = Tablet(await classroom_of(school, id))
        tablet.classroom.enrol(["Ada"])
        tablet.card = {"token": tablet.classroom.file.pupils()[0].token}
        return tablet

    async def story(school, folder):
        oak, elm = folder.make("Oak"), folder.make("Elm")
        ada, hoarder, deals = await pupil_in(school, oak), await pupil_in(school, elm), count()

        def hoard():
            hoarder.work(kept={f"deal:{next(deals)}": {"version": 1, "value": "x" * 40_000}})
            clock.now += 1

        while not trouble_in(school):
            hoard()
        assert "most_megabytes" in trouble_in(school)
        with pytest.raises(Refused, match="1 MB has no room"):
            folder.make("Ash")
        ada.work(right("stored"))

        with pytest.raises(Refused, match="stays on this device"):
            for _ in range(5):
                hoard()
        with pytest.raises(Refused, match="stays on this device"):
            ada.work(right("waits"))
        assert list(ada.record()["attempts"]) == ["stored"]
        assert "server is full" in next(file_warnings(ada.classroom))

        await school.close(elm)
        folder.erase(elm)
        clock.now += 1
        ada.work(right("waits"))
        assert not trouble_in(school) and not list(file_warnings(ada.classroom))

    with running("most_megabytes = 1") as (school, folder):
        run(story(school, folder))
