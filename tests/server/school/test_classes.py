"""My classes in a school: bringing in, sharing, limits and damage, through Caddy."""

import io
import shutil
import sqlite3
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest

from tests.classroom.pupils import Tablet, right
from tests.school import RunningSchool
from whist_core.classroom.classroom import Classroom
from whist_core.classroom.storage.class_file import ClassFile
from whist_core.classroom.storage.class_folder import ClassFolder

SAMPLES = Path(__file__).parents[2] / "formats" / "samples"
CLASSES = "/whist/classes"


def listing(teacher):
    return teacher.ask("GET", f"{CLASSES}/list").json["classes"]


def bring_in(teacher, data, clash=""):
    binary = {"Content-Type": "application/octet-stream"}
    return teacher.ask("POST", f"{CLASSES}/bring-in?name=Old.sqlite&clash={clash}", data, binary)


def backup(teacher, id):
    return teacher.ask("GET", f"{CLASSES}/{id}/backup").body


def work(school, id, token):
    post = {"token": token, "attempts": [right()]}
    return school.visitor().ask("POST", f"/c/{id}/whist/class/work", post).status


def rows(path, query):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(query).fetchall()


def file_of(school, id):
    return school.folder / "classes" / f"{id}.sqlite"


def test_a_laptops_class_gets_new_secrets_keeps_its_work_and_goes_back_whole(school, tmp_path):
    teacher = school.teacher("Ms Laptop")
    old = shutil.copy(SAMPLES / "class-5.sqlite", tmp_path)
    rows(old, "INSERT OR IGNORE INTO tables VALUES ('1234', '{}')")
    rows(old, "UPDATE board SET is_closed = 0")
    id = bring_in(teacher, Path(old).read_bytes()).json["id"]
    new = file_of(school, id)
    for query in ("SELECT code FROM pupils", "SELECT token FROM pupils", "SELECT key FROM board"):
        assert rows(old, query) and not set(rows(old, query)) & set(rows(new, query))
    assert rows(new, "SELECT is_closed FROM board") == [(1,)]
    assert rows(new, "SELECT 1 FROM tables UNION SELECT 1 FROM tournament_devices") == []
    for table in ("attempts", "kept", "homework", "puzzles", "pins", "tournament_games"):
        assert rows(new, f"SELECT * FROM {table}") == rows(old, f"SELECT * FROM {table}")
    [(nickname, old_token)] = rows(old, "SELECT nickname, token FROM pupils LIMIT 1")
    card = school.cards(id)[nickname]
    assert len(card.code.replace("-", "")) == 12
    assert (work(school, id, old_token), work(school, id, card.token)) == (410, 200)

    laptop = ClassFolder(tmp_path / "laptop")
    assert laptop.bring_in(io.BytesIO(backup(teacher, id)), "") == id
    with closing(Classroom(ClassFile(laptop.path_of(id)))) as classroom:
        assert classroom.file.rows("SELECT * FROM attempts") == rows(new, "SELECT * FROM attempts")
        assert Tablet(classroom).carry_on(nickname, card.code).card["token"] == card.token


@pytest.mark.long
def test_a_backup_of_more_than_a_hundred_megabytes_goes_back_in(school, tmp_path):
    teacher = school.teacher("Ms Large")
    big = shutil.copy(SAMPLES / "class-5.sqlite", tmp_path)
    rows(big, "CREATE TABLE bulk AS SELECT zeroblob(110000000)")
    id = bring_in(teacher, Path(big).read_bytes()).json["id"]
    assert len(copy := backup(teacher, id)) > 110_000_000
    assert bring_in(teacher, copy, "replace").json == {"id": id}
    assert [(one["state"], one["fault"]) for one in listing(teacher)] == [
        ("current", None),
        ("deleted", None),
    ]


def test_restoring_asks_first_and_cancels_the_cards(school):
    teacher = school.teacher("Ms Restore")
    id = teacher.make_class("Oak", "Ada")
    copy, before = backup(teacher, id), school.cards(id)["Ada"].token
    assert bring_in(teacher, copy).json["clashes_with"] == id
    assert work(school, id, before) == 200
    assert bring_in(teacher, copy, "replace").json == {"id": id}
    after = school.cards(id)["Ada"].token
    assert (work(school, id, before), work(school, id, after)) == (410, 200)


@pytest.mark.parametrize("clash", ["", "copy", "replace"])
def test_a_copy_of_another_teachers_class_is_a_new_class_and_leaves_theirs_alone(school, clash):
    owner, other = school.teacher(f"Ms Own {clash}x"), school.teacher(f"Mr Other {clash}x")
    id = owner.make_class("Oak", "Ada")
    before, token = listing(owner), school.cards(id)["Ada"].token
    copy = bring_in(other, backup(owner, id), clash).json["id"]
    assert copy != id and [(one["id"], one["name"]) for one in listing(other)] == [(copy, "Oak")]
    assert listing(owner) == before
    assert (work(school, id, token), work(school, copy, token)) == (200, 410)


def test_a_class_is_shared_and_taken_back_but_never_left_with_no_teacher(school):
    first, second = school.teacher("Ms First"), school.teacher("Mr Second")
    id = first.make_class("Oak", "Ada")
    teachers, export = f"{CLASSES}/{id}/teachers", f"/c/{id}/whist/board/pupils.csv"
    sharing = first.ask("GET", teachers).json
    [his] = [one["id"] for one in sharing["others"] if one["name"] == "Mr Second"]
    assert second.ask("PUT", teachers, {"teacher": his}).status == 404
    assert first.ask("DELETE", f"{teachers}/{sharing['you']}").status == 409
    for wrong in (None, True, "Mr Second", [his], 10**30):
        assert first.ask("PUT", teachers, {"teacher": wrong}).status == 404

    for _ in range(2):
        assert first.ask("PUT", teachers, {"teacher": his}).status == 204
    assert [one["colleagues"] for one in listing(second)] == [["Ms First"]]
    assert b"Ada" in second.ask("GET", export).body

    assert second.ask("DELETE", f"{teachers}/{sharing['you']}").status == 204
    assert (listing(first), first.ask("GET", export).status) == ([], 403)
    assert second.ask("DELETE", f"{teachers}/{his}").status == 409


def test_a_removed_teachers_class_is_given_to_another_by_a_command(school):
    leaver, heir = school.teacher("Ms Leaver"), school.teacher("Mr Heir")
    id = leaver.make_class("Oak", "Ada")
    school.command("remove", "Ms Leaver")
    for wrong, why in {(id, "Ms Leaver"): "removed", ("zzzzzz", "Mr Heir"): "No class"}.items():
        with pytest.raises(AssertionError, match=why):
            school.command("share", *wrong)
    school.command("share", id, "mr heir")
    assert [(one["name"], one["colleagues"]) for one in listing(heir)] == [("Oak", [])]


def test_each_limit_is_refused_in_a_sentence_and_a_backup_can_still_be_restored(tmp_path):
    limits = "classes_a_teacher = 2\nmost_classes = 3\nmost_megabytes = 2"
    with closing(RunningSchool(tmp_path, settings=limits)) as school:
        first, second = school.teacher("Ms First"), school.teacher("Mr Second")
        oak, _ = first.make_class("Oak"), first.make_class("Elm")
        new, copy = f"{CLASSES}/new", backup(first, oak)
        assert "A teacher may have 2" in first.ask("POST", new, {"name": "Ash"}).json["reason"]
        assert "A teacher may have 2" in bring_in(first, copy, "copy").json["reason"]
        second.make_class("Yew")
        assert "school may have 3" in second.ask("POST", new, {"name": "Ash"}).json["reason"]
        assert bring_in(first, copy, "replace").status == 200

        assert first.ask("GET", f"{CLASSES}/bring-in?bytes=1000000").status == 204
        assert "2 MB" in first.ask("GET", f"{CLASSES}/bring-in?bytes=1900000").json["reason"]
        declared = {"Content-Length": "1900000"}
        assert first.ask("GET", f"{CLASSES}/bring-in?bytes=-1").status == 400
        direct = HTTPConnection("127.0.0.1", school.server.port, timeout=20)
        with closing(direct):
            direct.request(
                "POST", f"{CLASSES}/bring-in", None, declared | {"Cookie": first.cookie_header}
            )
            assert direct.getresponse().status == 413


@pytest.mark.parametrize("damage", ["cut short", "misplaced", "missing a table"])
def test_a_damaged_class_keeps_its_name_harms_no_other_and_is_restored(school, damage):
    teacher = school.teacher(f"Ms {damage}")
    elm, oak = teacher.make_class("Elm", "Ben"), teacher.make_class("Oak", "Ada")
    copy, ada, ben = backup(teacher, oak), school.cards(oak)["Ada"], school.cards(elm)["Ben"]
    for state in ("archived", "current"):
        assert teacher.ask("PUT", f"{CLASSES}/{oak}", {"state": state}).status == 204
    if damage == "missing a table":
        rows(file_of(school, oak), "DROP TABLE votes")
    else:
        file_of(school, oak).write_bytes(
            copy[:5000] if damage == "cut short" else backup(teacher, elm)
        )

    assert [work(school, oak, ada.token) for _ in range(3)] == [503] * 3
    assert school.server.output.count(f"Cannot open class {oak}") <= 1
    assert work(school, elm, ben.token) == 200
    sound, damaged = listing(teacher)
    assert (sound["fault"], damaged["name"]) == (None, "Oak") and damaged["fault"]
    refusal = teacher.ask("GET", f"{CLASSES}/{oak}/backup").json["reason"]
    assert str(school.folder) not in damaged["fault"] + refusal

    assert bring_in(teacher, copy, "replace").json == {"id": oak}
    assert work(school, oak, school.cards(oak)["Ada"].token) == 200
    assert [one["name"] for one in listing(teacher)] == ["Elm", "Oak", "Oak (before restoring)"]


def test_what_a_restored_backup_replaces_is_kept_for_all_of_the_classs_teachers(school):
    owner, colleague = school.teacher("Ms Keeper"), school.teacher("Mr Restorer")
    id = owner.make_class("Oak", "Ada")
    school.command("share", id, "Mr Restorer")
    assert bring_in(colleague, backup(colleague, id), "replace").json == {"id": id}
    for teacher in (owner, colleague):
        assert [one["name"] for one in listing(teacher)] == ["Oak", "Oak (before restoring)"]
