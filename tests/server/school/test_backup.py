import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from threading import Event

import pytest

from tests.browser.servers import wait_until
from tests.classroom.pupils import right
from tests.school import RunningSchool
from whist_core import WhistError
from whist_core.classroom.storage.class_file import ClassFile
from whist_core.classroom.storage.class_folder import ClassFolder
from whist_core.server.school import backup
from whist_core.server.school.backup import back_up
from whist_core.server.school.database import Database

NAMES = ["Ada", "Ben", "Cai", "Dee"]
GONE = 410


@contextmanager
def answering(school, ids):
    """Every pupil posts two answers at a time. Gives the ids that have been acknowledged."""
    acknowledged, stop = [], Event()

    def work(id, token):
        while not stop.wait(0.01):
            pair = [right(), right()]
            post = {"token": token, "attempts": pair}
            if school.visitor().ask("POST", f"/c/{id}/whist/class/work", post).status == 200:
                acknowledged.extend(one["id"] for one in pair)

    pupils = [(id, card.token) for id in ids for card in school.cards(id).values()]
    with ThreadPoolExecutor(len(pupils)) as pool:
        working = [pool.submit(work, *pupil) for pupil in pupils]
        try:
            wait_until(lambda: len(acknowledged) > 40)
            yield acknowledged
        finally:
            stop.set()
    for one in working:
        one.result()


def stored(folder, id):
    with closing(sqlite3.connect(folder / "classes" / f"{id}.sqlite")) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return {id for (id,) in db.execute("SELECT id FROM attempts")}


def test_a_backup_taken_while_classes_write_is_served_whole(school, tmp_path):
    teacher = school.teacher("Ms Oak")
    ids = [teacher.make_class(name, *NAMES) for name in ("Oak", "Elm")]
    unused_link = school.invite("Mr Elm").split("link=")[1]
    with answering(school, ids) as acknowledged:
        before = set(acknowledged)
        copied = back_up(school.folder, tmp_path / "school")
    held = [stored(tmp_path / "school", id) for id in ids]
    assert before <= held[0] | held[1]
    assert [len(answers) % 2 for answers in held] == [0, 0]
    assert not copied.damaged

    with closing(RunningSchool(tmp_path)) as restored:
        old = restored.visitor()
        old.cookies = teacher.cookies
        assert old.ask("GET", "/whist/classes/list").status == 403
        assert old.ask("POST", "/whist/sign-in", {"link": unused_link}).status == 403
        returned = restored.teacher("Ms Oak", "--again")
        listed = returned.ask("GET", "/whist/classes/list").json["classes"]
        assert {one["id"] for one in listed} == set(ids)
        for printed_at, status in [(school, GONE), (restored, 200)]:
            work = {"token": printed_at.cards(ids[0])["Ada"].token, "attempts": [right()]}
            reply = restored.visitor().ask("POST", f"/c/{ids[0]}/whist/class/work", work)
            assert reply.status == status


def test_a_kill_loses_no_acknowledged_answer_and_signs_nobody_out(school):
    teacher = school.teacher("Ms Ash")
    id = teacher.make_class("Ash", *NAMES)
    with answering(school, [id]) as acknowledged:
        school.server.kill()
    school.server.start()
    assert teacher.ask("GET", f"/c/{id}/whist/board/answers.csv").status == 200
    assert set(acknowledged) <= stored(school.folder, id)


def test_the_command_says_what_it_copied(school, tmp_path):
    school.teacher("Ms Yew").make_class("Yew")
    assert str(tmp_path / "out") in school.command("backup", tmp_path / "out")
    assert (tmp_path / "out" / "school.sqlite").is_file()


@pytest.fixture
def classes(tmp_path):
    Database(tmp_path / "school").close()
    return ClassFolder(tmp_path / "school" / "classes")


def test_every_state_is_copied_privately_and_a_damaged_class_as_it_is(classes, tmp_path):
    states = {classes.make(state): state for state in ("current", "archived", "deleted")}
    for id, state in states.items():
        classes.move(id, state)
    damaged = classes.path_of(classes.make("Damaged"))
    damaged.write_bytes(b"Not a class any more." * 100)
    (tmp_path / "school" / "settings.toml").write_text("most_classes = 9")

    copied = back_up(tmp_path / "school", out := tmp_path / "out")
    assert [path.name for path in copied.damaged] == [damaged.name]
    assert (out / copied.damaged[0]).read_bytes() == damaged.read_bytes()
    assert {id: ClassFolder(out / "classes").state_of(id) for id in states} == states
    assert (out / "settings.toml").read_text() == "most_classes = 9"
    assert sys.platform == "win32" or not out.stat().st_mode & 0o077


def test_a_class_that_is_archived_meanwhile_is_copied_once(classes, tmp_path, monkeypatch):
    id, snapshot_of = classes.make("Oak"), backup._snapshot_of

    def archive_first(path):
        classes.move(id, "archived")
        return snapshot_of(path)

    monkeypatch.setattr(backup, "_snapshot_of", archive_first)
    copied = back_up(tmp_path / "school", tmp_path / "out")
    assert [path.as_posix() for path in copied.classes] == [f"classes/archive/{id}.sqlite"]
    assert not copied.damaged


def test_a_write_that_a_crash_cut_short_is_left_out(classes, tmp_path):
    path = classes.path_of(classes.make("Oak"))
    crash = """import os, sqlite3, sys
db = sqlite3.connect(sys.argv[1])
db.execute("PRAGMA cache_size = 1")
db.execute("UPDATE board SET name = 'Half', question = zeroblob(1000000)")
os._exit(0)"""
    subprocess.run([sys.executable, "-c", crash, path], check=True)
    copied = back_up(tmp_path / "school", tmp_path / "out")
    assert not copied.damaged
    with closing(ClassFile(tmp_path / "out" / copied.classes[0])) as file:
        assert file.name() == "Oak"


def test_a_backup_overwrites_nothing_and_is_never_left_half_made(classes, tmp_path):
    folder, out = tmp_path / "school", tmp_path / "backups" / "monday"
    back_up(folder, out)
    for source, to, reason in [
        (folder, out, "holds something already"),
        (folder, folder / "site" / "copy", "inside the school's own folder"),
        (tmp_path / "slip", tmp_path / "other", "no school"),
    ]:
        with pytest.raises(WhistError, match=reason):
            back_up(source, to)
    shutil.rmtree(out)
    (folder / "school.sqlite").write_bytes(b"Damaged." * 100)
    with pytest.raises(WhistError, match="not backed up"):
        back_up(folder, out)
    assert not list(out.parent.iterdir())
