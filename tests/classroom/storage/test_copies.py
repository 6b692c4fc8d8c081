"""A class that cannot go back in its own file, and the copies that the server makes."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from tests.browser.servers import run_async, wait_until, whist_serve
from tests.classroom.class_tab import ClassTab
from tests.classroom.pupils import Caller, Tablet, right
from tests.classroom.storage.test_other_programs import on_disk, swap_in
from whist_core import WhistError
from whist_core.classroom.classroom import Classroom
from whist_core.classroom.posts import Refused
from whist_core.classroom.storage.class_file import ClassFile

NICKNAMES = "SELECT nickname FROM pupils"


@pytest.fixture
def home(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("home")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(home))
    return home


@pytest.fixture
def path(tmp_path, home):
    (tmp_path / "oak").mkdir()
    return tmp_path / "oak" / "class [5].sqlite"


def block(path):
    """Put something in the file's place that no file can replace."""
    path.unlink()
    path.mkdir()


def with_a_new_pupil(path, nickname):
    """The file's bytes, had it been taken to another laptop where somebody joined."""
    other = Path(shutil.copy(path, path.parent.parent))
    with closing(ClassFile(other)) as file:
        file.add_pupil(nickname)
    return other.read_bytes()


def test_stopping_saves_elsewhere_a_class_that_cannot_be_written_back_and_fails(path):
    with closing(whist_serve("--class", path)) as server:
        assert Caller(server).join("Sam").work(*(right(f"e{n}") for n in range(50))) == 200
        assert f"an empty class, in {path}" in server.output
        block(path)
        server.process.terminate()
        assert server.process.wait(60) == 1
        [rescued] = path.parent.glob("*-rescued-*")
        assert f"saved as {rescued}" in server.output and "Traceback" not in server.output
    with closing(ClassFile(rescued)) as file:
        assert file.count_attempts(1) == 50


def test_stopping_waits_while_the_class_can_be_saved_nowhere(path, home, monkeypatch, capsys):
    file = ClassFile(path)
    file.add_pupil("Sam")
    shutil.rmtree(path.parent)
    home.rmdir()
    monkeypatch.setattr("time.sleep", lambda seconds: home.mkdir())
    with pytest.raises(WhistError, match="has been saved as"):
        file.close()
    assert "Nor can it be saved elsewhere" in capsys.readouterr().err
    assert [on_disk(rescued, NICKNAMES) for rescued in home.iterdir()] == [["Sam"]]


def test_a_renamed_folder_is_not_made_again_and_the_class_goes_on_once_it_is_back(path, home):
    with closing(ClassFile(path)) as file:
        classroom, answer = Classroom(file), right("two")
        sam = Tablet(classroom).join("Sam")
        sam.work(right("one"))
        renamed = path.parent.rename(path.parent.with_name("elm"))
        with pytest.raises(Refused):
            run_async(classroom.run(sam.work, answer))
        assert not path.parent.exists() and "has been renamed" in classroom.fault.reason
        assert on_disk(renamed / path.name) == on_disk(file.copies.rescue) == ["one"]

        renamed.rename(path.parent)
        run_async(classroom.check_file())
        assert classroom.fault.is_over and not list(home.iterdir())
        sam.work(answer)
    assert on_disk(path) == ["one", "two"]


def test_a_renamed_file_is_made_again_unprompted_and_the_teacher_told(served):
    path = served.classroom.file.path
    Caller(served).join("Sam")
    path.rename(path.with_name("oak.sqlite"))
    wait_until(lambda: "has made it again" in ClassTab(served.teacher).sent)
    assert on_disk(path, NICKNAMES) == ["Sam"]


def test_a_rescued_class_that_was_never_put_back_is_named_at_the_next_start(path):
    file = ClassFile(path)
    sam, older = Tablet(Classroom(file)).join("Sam"), path.read_bytes()
    sam.work(right("one"))
    block(path)
    with pytest.raises(WhistError):
        file.close()
    path.rmdir()
    path.write_bytes(older)
    with closing(ClassFile(path)) as again:
        assert again.copies.rescued == [file.copies.rescue]
    shutil.copy(file.copies.rescue, path)
    with closing(ClassFile(path)) as again:
        assert not again.copies.rescued


def test_a_deleted_pupil_goes_from_last_weeks_copies_though_their_card_has_changed(path, home):
    file = ClassFile(path)
    Tablet(Classroom(file)).join("Marmaduke").work(right("theirs"))
    swap_in(path, with_a_new_pupil(path, "Bea"))
    file.add_pupil("Sam")
    renamed = path.parent.rename(path.parent.with_name("elm"))
    with pytest.raises(WhistError):
        file.close()
    renamed.rename(path.parent)
    [found], [rescued] = path.parent.glob("*-found-*"), home.iterdir()

    for change in (ClassFile.cancel_card, lambda file, pupil: file.delete([pupil])):
        with closing(ClassFile(path)) as file:
            change(file, file.with_id(1))

    assert [on_disk(copy, NICKNAMES) for copy in (found, rescued)] == [["Bea"], ["Sam"]]
    for copy in (found, rescued):
        assert b"armaduke" not in copy.read_bytes() and on_disk(copy) == []


@pytest.mark.parametrize("other_work", [True, False])
def test_a_copy_that_is_found_a_week_after_a_deletion_keeps_nothing_of_the_pupil(path, other_work):
    with closing(ClassFile(path)) as file:
        file.add_pupil("Marmaduke")
        older = with_a_new_pupil(path, "Bea") if other_work else path.read_bytes()
        file.delete(file.pupils())
    with closing(ClassFile(path)) as file:
        swap_in(path, older)
    assert len(file.copies.found) == other_work
    assert b"armaduke" not in b"".join(one.read_bytes() for one in path.parent.iterdir())


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE pupils SET remark = 'A joy to teach.'",
        "INSERT INTO puzzles (id, title, file) VALUES ('mine', 'Mine', '')",
        "INSERT INTO attempts (pupil, id, exercise, at, is_right, is_first, tests)"
        " VALUES (1, 'new', 'one', 0, 1, 1, '')",
    ],
)
def test_work_from_another_laptop_is_kept_even_for_a_pupil_with_a_new_card(path, change):
    with closing(ClassFile(path)) as file:
        sam = file.add_pupil("Sam")
        with closing(ClassFile(other := Path(shutil.copy(path, path.parent.parent)))) as theirs:
            theirs.change((change, [[]]))
        file.cancel_card(sam)
        swap_in(path, other.read_bytes())
    assert [found.read_bytes() for found in path.parent.glob("*-found-*")] == [other.read_bytes()]


def test_the_teacher_is_told_of_a_copy_that_a_deletion_cannot_reach(served):
    path, sam = served.classroom.file.path, Caller(served).join("Sam")
    swap_in(path, path.read_bytes()[:5000])
    assert sam.work() == 200
    assert "may still be in it" in ClassTab(served.teacher).sent
    served.classroom.file.copies.unreachable[0].unlink()
    assert "-found-" not in ClassTab(served.teacher).sent
