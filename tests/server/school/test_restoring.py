"""A backup that is served lets in nobody who has been shut out since it was made."""

import shutil
import time
from contextlib import closing, contextmanager

import pytest

from tests.browser.servers import run_async
from tests.classroom.pupils import Tablet, right
from whist_core.classroom.board.file_warnings import file_warnings
from whist_core.classroom.classroom import Classroom
from whist_core.classroom.posts import Refused
from whist_core.classroom.storage.class_file import ClassFile
from whist_core.course.lessons import LESSONS
from whist_core.server.school.address import PublicAddress
from whist_core.server.school.backup import back_up
from whist_core.server.school.school import School
from whist_core.server.school.staff import Account
from whist_core.server.school.teachers_folder import TeachersFolder

ACCOUNT, DAY = Account("https://login.example.org", "oak"), 86_400
STATES = ("current", "archived", "deleted")


@contextmanager
def serving(folder, days_on=0):
    address = PublicAddress.parse("https://school.example")
    school = School(folder, LESSONS, address, lambda: time.time() + days_on * DAY)
    with closing(school.database), closing(school.mounts):
        yield school


async def opened(school, id):
    """Ada's secrets and the board's warnings, once a request has opened the class."""
    classroom = (await school.open(id)).classroom
    [ada] = classroom.file.pupils()
    assert classroom.file.count_attempts(ada.id) == 1
    warnings = "".join(file_warnings(classroom))
    await school.close(id)
    return {ada.code, ada.token}, warnings


def secrets_in(folder):
    found = set()
    with serving(folder) as school:
        for id in school.register.ids():
            school.folder.move(id, "current")
            found |= run_async(opened(school, id))[0]
    assert len(found) == 2 * len(STATES)
    return found


def current_in(folder):
    [path] = (folder / "classes").glob("*.sqlite")
    return path


@pytest.fixture
def backup(tmp_path):
    """Of the school in "live", where Ada has answered once in a class of each state."""
    with serving(tmp_path / "live") as school:
        school.staff.accept(school.staff.invite("Ms Oak"), ACCOUNT)
        folder = TeachersFolder(school.folder, school.staff.named("Ms Oak"))
        for state in STATES:
            id = folder.make(state)
            with closing(Classroom(ClassFile(folder.path_of(id)))) as classroom:
                classroom.file.add_listed(["Ada"])
                Tablet(classroom).carry_on("Ada", classroom.file.pupils()[0].code).work(right())
            school.register.policy_for(id).allow("home_play", True)
            folder.move(id, state)
    back_up(tmp_path / "live", tmp_path / "backup")
    return tmp_path / "backup"


def test_each_restoring_makes_new_cards_once_and_keeps_the_work(backup, tmp_path):
    again = shutil.copytree(backup, tmp_path / "again")
    live, first, second = map(secrets_in, [tmp_path / "live", backup, again])
    assert not live & first and not live & second and not first & second
    assert secrets_in(backup) == first


def test_a_teacher_needs_a_new_invitation_and_allows_things_afresh(backup, tmp_path):
    with serving(tmp_path / "live") as school:
        assert school.staff.sign_in(ACCOUNT)
    with serving(backup) as school:
        with pytest.raises(Refused):
            school.staff.sign_in(ACCOUNT)
        school.staff.accept(school.staff.invite("Ms Oak"), ACCOUNT)
        assert len(ids := school.register.classes_of(school.staff.named("Ms Oak"))) == len(STATES)
        assert not any(school.register.policy_for(id).allows("home_play") for id in ids)


def test_a_class_stays_shut_for_as_long_as_it_cannot_have_new_cards(backup, tmp_path):
    path = current_in(backup)
    with serving(backup) as school, closing(ClassFile(path)), pytest.raises(Refused):
        run_async(opened(school, path.stem))
    assert not secrets_in(backup) & secrets_in(tmp_path / "live")


def test_a_class_that_is_mended_later_still_gets_new_cards(backup, tmp_path):
    path = current_in(backup)
    whole = path.read_bytes()
    path.write_bytes(whole[:6000])
    with serving(backup) as school, pytest.raises(Refused, match="damaged"):
        run_async(opened(school, path.stem))
    path.write_bytes(whole)
    assert not secrets_in(backup) & secrets_in(tmp_path / "live")


def test_the_board_asks_for_new_cards_for_a_fortnight(backup, tmp_path):
    def warnings(folder, days_on):
        with serving(folder, days_on) as school:
            return run_async(opened(school, current_in(folder).stem))[1]

    assert not warnings(tmp_path / "live", 0)
    assert "print new cards" in warnings(backup, 0)
    assert "print new cards" in warnings(backup, 13)
    assert not warnings(backup, 15)
