"""A backup that is served lets in nobody who has been shut out since it was made."""

import os
import shutil
import time
from contextlib import closing, contextmanager

import pytest

from tests.classroom.pupils import Tablet, right
from whist_core.classroom.board.file_warnings import file_warnings
from whist_core.classroom.classroom import Classroom
from whist_core.classroom.posts import Refused
from whist_core.classroom.storage.class_file import ClassFile
from whist_core.classroom.storage.drafts import Draft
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


def opened(school, id):
    return closing(ClassFile(school.folder.path_of(id), school.register.policy_for(id)))


def secrets_in(folder):
    found = set()
    with serving(folder) as school:
        for id in school.register.ids():
            with opened(school, id) as file:
                [ada] = file.pupils()
                assert file.count_attempts(ada.id) == 1
                found |= {ada.code, ada.token}
    assert len(found) == 2 * len(STATES)
    return found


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


def test_a_start_that_is_cut_short_leaves_the_rest_to_the_next(backup, tmp_path, monkeypatch):
    renewed, renew = [], Draft.renew_secrets

    def only_once(draft, new_code):
        if renewed:
            raise KeyboardInterrupt
        renewed.append(renew(draft, new_code))

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Draft, "renew_secrets", only_once)
        secrets_in(backup)
    assert not secrets_in(backup) & secrets_in(tmp_path / "live")


def test_a_damaged_class_is_left_alone_and_a_deleted_one_keeps_its_age(backup):
    [deleted] = (backup / "classes" / "deleted").iterdir()
    [damaged] = (backup / "classes").glob("*.sqlite")
    os.utime(deleted, (then := int(time.time()) - 20 * DAY, then))
    damaged.write_bytes(half := damaged.read_bytes()[:6000])
    with serving(backup):
        assert (damaged.read_bytes(), deleted.stat().st_mtime) == (half, then)


def test_the_board_asks_for_new_cards_for_a_fortnight(backup, tmp_path):
    def warnings(folder, days_on):
        with serving(folder, days_on) as school:
            id = school.register.ids()[0]
            file = ClassFile(school.folder.path_of(id), school.register.policy_for(id))
            with closing(Classroom(file)) as classroom:
                return "".join(file_warnings(classroom))

    assert not warnings(tmp_path / "live", 0)
    assert "print new cards" in warnings(backup, 0)
    assert "print new cards" in warnings(backup, 13)
    assert not warnings(backup, 15)
