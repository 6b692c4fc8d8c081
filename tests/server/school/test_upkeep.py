"""A school that is left to itself, by a clock that the tests move."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from datetime import date

import pytest

from tests.classroom.pupils import Clock, Tablet, right
from whist_core.classroom.posts import Refused
from whist_core.classroom.storage import class_folder
from whist_core.course.lessons import LESSONS
from whist_core.server.school.address import PublicAddress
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


def states(folder):
    return {one.name: one.state for one in folder.all()}


def test_only_a_class_that_its_own_people_have_left_is_archived(running, clock):
    async def story(school, folder):
        ids = {name: folder.make(name) for name in ("Answered", "Taught", "Left")}
        classroom = school.mounted(ids["Answered"]).live_class.classroom
        classroom.enrol(["Ada"])
        school.register.policy_for(ids["Left"]).allow("home_play", True)
        await after(school, clock, 179 * DAY)

        ada = Tablet(school.mounted(ids["Answered"]).live_class.classroom)
        ada.card = {"token": ada.classroom.file.pupils()[0].token}
        ada.work(right())
        school.mounted(ids["Taught"])
        school.upkeep.note_teacher(ids["Taught"])
        stranger = Tablet(school.mounted(ids["Left"]).live_class.classroom)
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
        school.mounted(idle)
        (file := school.mounted(opened).live_class.classroom.file).set_closed(False)
        await after(school, clock, 14 * MINUTE)
        assert school.mounts.get(idle)
        await after(school, clock, 59 * MINUTE)
        assert not school.mounts.get(idle) and not file.is_closed()
        school.mounted(opened)
        await after(school, clock, MINUTE)
        assert file.is_closed()

        file.set_closed(False)
        await school.close(opened)
        assert school.mounted(opened).live_class.classroom.file.is_closed()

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
                school.mounted(id)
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
        school.mounted(mounted).live_class.classroom.file.set_closed(False)

        school.staff.remove("Ms Oak")
        await after(school, clock, MINUTE)
        classrooms = [school.mounted(id).live_class.classroom for id in ids]
        for switch in policy.switches:
            assert [one.policy.allows(switch) for one in classrooms] == [False, False, True]
        assert classrooms[0].file.is_closed()

    with running() as (school, folder):
        run(story(school, folder))
