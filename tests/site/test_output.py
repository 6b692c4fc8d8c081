import json
from pathlib import Path

import pytest

from whist_core import WhistError
from whist_core.site.output import LEDGER, digest, write_site

OLD = {"index.html": b"old", "whist/static-1/a.js": b"one", "gone.html": b"gone"}
NEW = {"whist/static-2/a.js": b"two", "index.html": b"new"}


def held(out):
    paths = (path for path in out.rglob("*") if path.is_file() and path.name != LEDGER)
    return {path.relative_to(out).as_posix(): path.read_bytes() for path in paths}


def test_a_rebuild_removes_its_own_stale_files_and_no_others(tmp_path):
    write_site(tmp_path, OLD)
    theirs = {"CNAME": b"whist.example", "whist/notes.txt": b"mine", "gone.html": b"changed"}
    for name, content in theirs.items():
        (tmp_path / name).write_bytes(content)
    write_site(tmp_path, NEW)
    assert held(tmp_path) == NEW | theirs
    assert not (tmp_path / "whist/static-1").exists()


@pytest.mark.parametrize("name", ["index.html", "whist", "index.html/inside"])
def test_nothing_is_written_if_someone_elses_file_is_in_the_way(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_bytes(b"mine")
    with pytest.raises(WhistError, match=r"Nothing was written: .* has (index\.html|whist/)"):
        write_site(tmp_path, NEW)
    assert held(tmp_path) == {name: b"mine"}
    assert not (tmp_path / LEDGER).exists()


def test_a_file_changed_since_it_was_built_is_not_overwritten(tmp_path):
    write_site(tmp_path, OLD)
    (tmp_path / "index.html").write_bytes(b"changed")
    with pytest.raises(WhistError, match=r"has index\.html, which"):
        write_site(tmp_path, NEW)
    assert held(tmp_path) == OLD | {"index.html": b"changed"}


def test_nothing_outside_the_folder_is_written_or_removed(tmp_path):
    out, beside = tmp_path / "out", tmp_path / "beside"
    write_site(beside, {"mine.txt": b"mine"})
    out.mkdir()
    (out / LEDGER).write_text(json.dumps({"../beside/mine.txt": [digest(b"mine")]}))
    write_site(out, {"index.html": b"old"})
    (out / "whist").symlink_to(beside)
    with pytest.raises(WhistError, match="Nothing was written"):
        write_site(out, NEW)
    assert held(beside) == {"mine.txt": b"mine"}


@pytest.mark.parametrize("writes", range(len(NEW) + 2))
@pytest.mark.parametrize("then", [OLD, NEW, {"index.html": b"newer"}])
def test_a_build_that_is_cut_short_can_be_followed_by_any(tmp_path, monkeypatch, writes, then):
    write_site(tmp_path, OLD)
    write, done = Path.write_bytes, []

    def until_full(path, content):
        if len(done) == writes:
            write(path, content[:1])
            raise OSError(28, "No space left on device", str(path))
        done.append(write(path, content))

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", until_full)
        with pytest.raises(WhistError, match="No space left on device"):
            write_site(tmp_path, NEW)
    assert held(tmp_path)["index.html"] in (b"old", b"new")
    write_site(tmp_path, then)
    assert held(tmp_path) == then


@pytest.mark.parametrize("ledger", [b"", b"[]", b'{"a": 1}', b"\xff"])
def test_a_damaged_ledger_is_named(tmp_path, ledger):
    (tmp_path / LEDGER).write_bytes(ledger)
    with pytest.raises(WhistError, match=f"{LEDGER} is damaged"):
        write_site(tmp_path, NEW)
