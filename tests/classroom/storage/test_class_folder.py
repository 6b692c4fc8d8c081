"""A teacher's classes in one folder. Whatever is done there, no class is lost."""

import io
import os
import shutil
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from tests.classroom.pupils import Tablet, right
from whist_core.classroom.classroom import Classroom
from whist_core.classroom.posts import Refused
from whist_core.classroom.storage import sql
from whist_core.classroom.storage.class_file import ClassFile
from whist_core.classroom.storage.class_folder import Clash, ClassFolder, Listed

SAMPLES = Path(__file__).parents[2] / "formats" / "samples"
NEWEST = SAMPLES / "class-5.sqlite"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (home := tmp_path / "home").mkdir()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(home))
    return ClassFolder(tmp_path / "Mme Zoë [Year 5] 100%" / "classes")


@contextmanager
def opened(folder, id):
    with closing(Classroom(ClassFile(folder.path_of(id)))) as classroom:
        yield classroom


def with_pupil(folder, id, nickname):
    """Returns a backup, taken once they have joined and answered."""
    with opened(folder, id) as classroom:
        Tablet(classroom).join(nickname).work(right())
        return classroom.file.backup()


def bring_in(folder, data, *more):
    return folder.bring_in(io.BytesIO(data), *more)


def files_in(folder):
    files = set(folder.path.rglob("*")) - {folder.path / "names.json"}
    return {path: path.read_bytes() for path in files if path.is_file()}


def summary(folder):
    return [(one.name, one.pupils, one.state) for one in folder.all()]


def refusal(job, *arguments):
    with pytest.raises(Refused) as refused:
        job(*arguments)
    return f"{refused.value.status} {refused.value}"


def altered(tmp_path, script, sample=NEWEST):
    path = Path(shutil.copy(sample, tmp_path))
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)
    return path.read_bytes()


def age(path, days):
    os.utime(path, (then := time.time() - days * 86_400, then))


@pytest.mark.parametrize(
    "name",
    ["Year 5/6: <b>Oak</b>", "الصف الخامس", "五年级", "कक्षा ५", "👩‍🏫", "NUL", "..", "é" * 60],
)
def test_a_name_is_any_text(folder, name):
    id = folder.make(f" {name}\n")
    assert folder.all() == [Listed(id, name, 0, "current", None)]
    assert list(files_in(folder)) == [folder.path / f"{id}.sqlite"]


@pytest.mark.parametrize(("name", "why"), [(" \u200b", "Type a"), (7, "Type a"), ("x" * 61, "60")])
def test_a_blank_or_long_name_is_refused(folder, name, why):
    assert why in refusal(folder.make, name)
    assert not files_in(folder)
    with opened(folder, folder.make("Oak")) as classroom:
        assert why in refusal(classroom.file.set_name, name)


def test_namesakes_are_told_apart(folder):
    for _ in range(3):
        folder.make("Oak")
    assert [one.name for one in folder.all()] == ["Oak", "Oak (2)", "Oak (3)"]


def test_an_open_class_is_listed_under_its_new_name_and_old_id(folder):
    with opened(folder, id := folder.make("Oak")) as classroom:
        Tablet(classroom).join("Ada")
        classroom.file.set_name("Elm")
        assert folder.all() == [Listed(classroom.file.id(), "Elm", 1, "current", None)]
        assert classroom.file.id() == id and not classroom.file.restore_if_changed()


def test_a_class_file_with_no_name_goes_by_its_files(tmp_path):
    with closing(ClassFile(tmp_path / "Year 4.sqlite")) as file:
        assert file.name() == "Year 4"


@pytest.mark.skipif(os.name == "nt", reason="Windows has no modes.")
def test_only_its_user_can_read_the_folder(folder):
    folder.move(bring_in(folder, NEWEST.read_bytes(), ""), "archived")
    assert not any(path.stat().st_mode & 0o077 for path in [folder.path, *folder.path.rglob("*")])


def test_a_backup_taken_while_pupils_answer_restores_whole(folder, tmp_path):
    acknowledged, backups = [], []

    def answer():
        for _ in range(20):
            ada.work(*(attempts := [right() for _ in range(5)]))
            acknowledged.extend(one["id"] for one in attempts)

    with opened(folder, id := folder.make("Oak")) as classroom:
        ada = Tablet(classroom).join("Ada")
        (pupils := threading.Thread(target=answer)).start()
        while pupils.is_alive() or not backups:
            backups.append((len(acknowledged), classroom.file.backup()))
        pupils.join()
    elsewhere = ClassFolder(tmp_path / "new laptop")
    for least, backup in dict(backups).items():
        assert bring_in(elsewhere, backup, "backup", "replace") == id
        with opened(elsewhere, id) as restored:
            held = [one.id for one in restored.file.attempts_of(1)]
            assert held == acknowledged[: len(held)] and len(held) >= least and len(held) % 5 == 0
            assert Tablet(restored).carry_on("Ada", ada.card["code"]).card == ada.card


def test_a_backup_holds_nothing_of_a_deleted_pupil(folder):
    with opened(folder, folder.make("Oak")) as classroom:
        Tablet(classroom).join("Zebedee")
        assert b"Zebedee" in classroom.file.backup()
        classroom.file.delete(classroom.file.pupils())
        assert b"Zebedee" not in classroom.file.backup()


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("class-*.sqlite")), ids=lambda p: p.stem)
def test_every_sample_is_brought_in_as_it_would_be_opened(folder, tmp_path, sample):
    def contents(file):
        tables = [name for (name,) in file.rows("SELECT name FROM sqlite_master WHERE rootpage")]
        tables = [name for name in tables if not name.startswith("sqlite_")]
        # The upgrade gives a game a random name, and bringing in gives the class a name.
        columns = {"kept": "pupil, version, value", "board": "key, id, is_closed, question"}
        return {name: file.rows(f"SELECT {columns.get(name, '*')} FROM {name}") for name in tables}

    id = bring_in(folder, sample.read_bytes(), sample.stem)
    with closing(ClassFile(Path(shutil.copy(sample, tmp_path)))) as file, opened(folder, id) as new:
        assert contents(new.file) == contents(file) and file.pupils()
        assert folder.all() == [Listed(file.id(), file.name(), len(file.pupils()), "current", None)]
    assert refusal(bring_in, folder, sample.read_bytes(), "again").startswith("409")


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda at: b"", "not a class file"),
        (lambda at: b"Name,Code\nAda,C2C2C\n", "not a class file"),
        (lambda at: altered(at, "PRAGMA application_id = 0"), "not a class file"),
        (lambda at: altered(at, "PRAGMA user_version = 99"), "newer"),
        (lambda at: NEWEST.read_bytes()[:50_000], "damaged"),
        (lambda at: NEWEST.read_bytes()[:100], "damaged"),
        (lambda at: altered(at, "DROP TABLE homework"), "damaged"),
        (lambda at: altered(at, "UPDATE board SET id = '../oak'"), "damaged"),
        (lambda at: altered(at, "DELETE FROM board", SAMPLES / "class-1.sqlite"), "damaged"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_and_harms_nothing(folder, tmp_path, make, why):
    bring_in(folder, NEWEST.read_bytes(), "")
    before, data = files_in(folder), make(tmp_path)
    assert why in refusal(bring_in, folder, data, "Oak", "replace")
    assert files_in(folder) == before


def test_what_another_program_added_to_a_file_is_left_behind(folder, tmp_path):
    trigger = "CREATE TRIGGER t BEFORE INSERT ON pupils BEGIN SELECT RAISE(FAIL, 'no'); END"
    id = bring_in(folder, altered(tmp_path, f"{trigger}; PRAGMA journal_mode = WAL"), "")
    with opened(folder, id) as classroom:
        Tablet(classroom).join("New")
        assert not list(folder.path.glob("*-wal"))


def test_a_long_file_name_is_cut_short(folder):
    bring_in(folder, (SAMPLES / "class-1.sqlite").read_bytes(), "x" * 250)
    assert folder.all()[0].name == "x" * 60


@pytest.mark.parametrize("state", ["current", "archived", "deleted"])
def test_restoring_asks_first_and_keeps_what_it_replaces(folder, state):
    backup = with_pupil(folder, id := folder.make("Oak"), "Ada")
    with_pupil(folder, id, "Sam")
    folder.move(id, state)
    with pytest.raises(Clash) as clash:
        bring_in(folder, backup, "backup")
    assert clash.value.listed == Listed(id, "Oak", 2, state, None)

    assert bring_in(folder, backup, "backup", "replace") == id
    assert summary(folder) == [("Oak", 1, "current"), ("Oak (before restoring)", 2, "deleted")]
    folder.move(before := folder.all()[1].id, "current")
    with opened(folder, before) as classroom:
        assert classroom.file.id() == before and len(classroom.file.attempts_of(2)) == 1


def test_restoring_does_not_bring_back_a_card_or_key_that_was_cancelled(folder):
    with_pupil(folder, id := folder.make("Oak"), "Ada")
    with_pupil(folder, id, "Sam")
    with opened(folder, id) as classroom:
        file, backups, lost = classroom.file, [], []
        for _ in range(2):
            backups.append(file.backup())
            lost.append(file.pupils()[0])
            file.cancel_card(lost[-1])
        key, pupils = file.key(), file.pupils()
        file.change_key()
    for backup in backups:
        bring_in(folder, backup, "", "replace")
        with opened(folder, id) as classroom:
            assert classroom.file.key() != key
            for card in lost:
                refusal(Tablet(classroom).carry_on, "Ada", card.code)
                assert not classroom.file.with_token(card.token)
            for pupil in pupils:
                tablet = Tablet(classroom).carry_on(pupil.nickname, pupil.code)
                assert tablet.card["token"] == pupil.token and tablet.record()["attempts"]


def test_a_copy_has_its_own_id_and_key(folder):
    backup = with_pupil(folder, id := folder.make("Oak"), "Ada")
    with opened(folder, id) as first, opened(folder, bring_in(folder, backup, "", "copy")) as copy:
        assert copy.key != first.key and copy.file.id() != id
    assert summary(folder) == [("Oak", 1, "current"), ("Oak (2)", 1, "current")]


@pytest.mark.parametrize("size", [0, 50, 20_000])
def test_a_damaged_class_is_listed_and_a_backup_mends_it(folder, size):
    backup = with_pupil(folder, id := folder.make("Oak"), "Ada")
    folder.all()
    folder.path_of(id).write_bytes(backup[:size])
    assert "damaged" in folder.all()[0].fault
    bring_in(folder, backup, "", "replace")
    mended, damaged = folder.all()
    assert damaged.name == "Oak (before restoring)"
    assert mended == Listed(id, "Oak", 1, "current", None) and damaged.state == "deleted"
    assert folder.path_of(damaged.id).read_bytes() == backup[:size]


def test_a_damaged_class_keeps_its_last_name_until_it_is_erased(folder):
    with opened(folder, id := folder.make("Oak")) as classroom:
        classroom.file.set_name("Zelkova")
    folder.all()
    folder.path_of(id).write_bytes(b"ruined")
    next_day = ClassFolder(folder.path)
    assert [(one.name, bool(one.fault)) for one in next_day.all()] == [("Zelkova", True)]
    next_day.erase(id)
    assert b"Zelkova" not in (folder.path / "names.json").read_bytes()


@pytest.mark.parametrize("text", ["", "[]", '{"a', "\x00"])
def test_damaged_names_stop_nothing(folder, text):
    folder.make("Oak")
    (folder.path / "names.json").write_text(text)
    assert summary(ClassFolder(folder.path)) == [("Oak", 0, "current")]


def test_a_class_opens_while_another_is_being_changed_but_not_while_it_is_itself(folder):
    oak, elm = folder.make("Oak"), folder.make("Elm")
    with ThreadPoolExecutor() as threads, folder._lock, folder.keeping_closed(elm):
        assert threads.submit(folder.path_to_open, oak).result(20) == folder.path_of(oak)
        assert "being moved" in refusal(folder.path_to_open, elm)
    assert folder.path_to_open(elm)


def test_a_file_is_too_big_only_for_the_disk(folder):
    folder.check_room(1_000_000)
    assert refusal(folder.check_room, shutil.disk_usage(folder.path).free).startswith("413")


def test_files_put_there_by_hand_are_left_alone(folder):
    for name, sample in {"year4a": "class-4", "year5a": "class-5", "Year 3": "class-3"}.items():
        shutil.copy(SAMPLES / f"{sample}.sqlite", folder.path / f"{name}.sqlite")
    before = files_in(folder)
    assert ["bring it in" in one.fault for one in folder.all()] == [True, True]
    assert files_in(folder) == before


def test_next_year_has_the_puzzles_and_nothing_else(folder):
    last_year = bring_in(folder, (SAMPLES / "class-4.sqlite").read_bytes(), "Oak")
    with (
        opened(folder, last_year) as old,
        opened(folder, folder.make("Elm", old.file.rows(sql.PUZZLES))) as new,
    ):
        assert new.file.rows(sql.PUZZLES) == old.file.rows(sql.PUZZLES) != []
        assert not new.file.pupils() and not new.file.rows(sql.PINS) and new.key != old.key


def test_an_open_class_cannot_be_moved_erased_or_replaced(folder):
    backup = with_pupil(folder, id := folder.make("Oak"), "Ada")
    with opened(folder, id):
        assert "is open" in refusal(folder.move, id, "archived")
        assert "is open" in refusal(folder.erase, id)
        assert "is open" in refusal(bring_in, folder, backup, "", "replace")
    assert summary(folder) == [("Oak", 1, "current")]


def test_a_file_that_another_program_holds_stays_as_it_was(folder, monkeypatch):
    def as_windows_does(*_):
        raise PermissionError(13, "It is being used by another process")

    backup = with_pupil(folder, id := folder.make("Oak"), "Ada")
    before = files_in(folder)
    for name in ("rename", "replace"):
        monkeypatch.setattr(Path, name, as_windows_does)
    assert "another process" in refusal(folder.move, id, "deleted")
    assert "another process" in refusal(bring_in, folder, backup, "", "replace")
    assert files_in(folder) == before


def test_copies_go_where_their_class_goes(folder):
    id = folder.make("Oak")
    names = {
        f"{id}-found-0123abcd.sqlite": folder.path,
        f"{id}-rescued-0123abcd.sqlite": Path.home(),
    }
    for name, at in names.items():
        shutil.copy(folder.path_of(id), at / name)
    folder.move(id, "archived")
    moved = {folder.path / "archive" / name for name in [*names, f"{id}.sqlite"]}
    assert set(files_in(folder)) == moved
    folder.erase(id)
    assert not files_in(folder) and not list(Path.home().iterdir())


def test_a_class_is_purged_thirty_days_after_it_was_deleted(folder):
    for name, state in {"Ash": "current", "Elm": "archived", "Oak": "deleted"}.items():
        age(folder.path_of(id := folder.make(name)), 400)
        folder.move(id, state)
        if state != "deleted":
            age(folder.path_of(id), 400)
    assert len(folder.all()) == 3
    age(folder.path_of(id), 29.9)
    assert len(folder.all()) == 3
    age(folder.path_of(id), 30.1)
    assert [one.name for one in folder.all()] == ["Ash", "Elm"] and len(files_in(folder)) == 2


@pytest.mark.parametrize("id", ["zzzzzz", "../../class", ""])
def test_an_unknown_id_is_not_found(folder, id):
    assert refusal(folder.path_of, id) == refusal(folder.erase, id) == "404 There is no such class."


def test_a_class_knows_its_own_tokens_and_cancelled_ones(folder):
    with opened(folder, folder.make("Oak")) as oak, opened(folder, folder.make("Elm")) as elm:
        ada, sam, bea = Tablet(oak).join("Ada"), Tablet(oak).join("Sam"), Tablet(elm).join("Bea")
        oak.file.cancel_card(oak.file.with_id(2))
        tokens = [one.card["token"] for one in (ada, sam, bea)]
        for _ in range(6):
            assert oak.knows(ada.visitor, {"tokens": [*tokens, 7]}) == {"known": tokens[:2]}
        assert refusal(oak.knows, ada.visitor, {"tokens": tokens}).startswith("429")
        assert ada.carry_on("Ada", ada.card["code"])
        assert refusal(oak.knows, sam.visitor, {"tokens": tokens * 34}).startswith("400")
