"""A school's folder and its backup, as releases wrote them, less the site. Never rewrite one."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.classroom.pupils import Tablet
from whist_core.classroom.classroom import Classroom
from whist_core.classroom.storage.class_file import ClassFile
from whist_core.course.lessons import LESSONS
from whist_core.server.school.address import PublicAddress
from whist_core.server.school.database import FILE, VERSION, Database
from whist_core.server.school.school import School
from whist_core.server.school.staff import Account, Staff
from whist_core.server.school.teachers_folder import TeachersFolder

SAMPLES = Path(__file__).parent / "samples"
WRITTEN_AT = 1_799_061_097
YEAR_5 = "xy3ufw"
MS_OAKS_SESSION = "0XK88BmyOdctocZ4iyRd1P2gMWDTE9Egc08YVtQKMSI"
MS_ASHS_INVITATION = "0NM1jXCZHCVY44WUsTiHYgXPaY92jqfEd5n44mOvHQg"


def schema_of(path):
    with closing(sqlite3.connect(path)) as db:
        return sorted(db.execute("SELECT name, sql FROM sqlite_master"))


@pytest.mark.parametrize("sample", ["school-1.zip", "school-backup-1.zip"])
def test_version_1_keeps_its_settings_teachers_classes_and_cards(tmp_path, sample):
    shutil.unpack_archive(SAMPLES / sample, tmp_path)
    school = School(tmp_path, LESSONS, PublicAddress.parse("https://school.example"))
    with closing(school.database), closing(school.mounts):
        assert (school.settings.most_teachers, school.settings.delete_after_days) == (20, 365)
        classes = {
            teacher.name: [
                (one.name, one.state, one.pupils, one.fault)
                for one in TeachersFolder(school.folder, teacher).all()
            ]
            for teacher in school.staff.all()
        }
        assert classes == {
            "Mr Elm": [("A mistake", "deleted", 0, None), ("Year 5", "current", 2, None)],
            "Ms Ash": [],
            "Ms Oak": [("Last year", "archived", 1, None), ("Year 5", "current", 2, None)],
        }
        assert [teacher.name for teacher in school.staff.all(removed=True)] == ["Ms Gone"]
        session = school.staff.sign_in(Account("https://login.example.org", "elm-1"))
        assert school.staff.with_session(session).name == "Mr Elm"
        policy = school.register.policy_for(YEAR_5)
        assert (policy.allows("typed_codes"), policy.allows("home_play")) == (True, False)

    with closing(Classroom(ClassFile(tmp_path / "classes" / f"{YEAR_5}.sqlite"))) as classroom:
        zoe = Tablet(classroom).carry_on("Zoë", "KLMN-H2J7-XV46")
        assert zoe.card["token"] == "71bb343e33b45ec20406daf54f18865e"
        assert list(zoe.record()["attempts"]) == ["follow-a-spade"]


def test_version_1_keeps_a_session_and_an_invitation(tmp_path):
    shutil.unpack_archive(SAMPLES / "school-1.zip", tmp_path)
    with closing(Database(tmp_path)) as database:
        staff = Staff(database, lambda: WRITTEN_AT)
        assert staff.with_session(MS_OAKS_SESSION).name == "Ms Oak"
        assert staff.with_link(MS_ASHS_INVITATION).name == "Ms Ash"


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_every_version_has_a_sample_that_opens_with_a_new_schools_tables(tmp_path, version):
    """So the tables cannot change without a new version and its migration."""
    shutil.unpack_archive(SAMPLES / f"school-{version}.zip", tmp_path / "old")
    for folder in ("old", "new"):
        Database(tmp_path / folder).close()
    assert schema_of(tmp_path / "old" / FILE) == schema_of(tmp_path / "new" / FILE)
