import subprocess
import sys

import pytest

from whist_core import WhistError
from whist_core.server.school.built_site import BuiltSite, stamp_of
from whist_core.site.assets import service_worker
from whist_core.site.for_classes import still_needed
from whist_core.site.output import write_site


def publish(out, scripts, page=b"page"):
    files = {f"whist/files/static-{scripts}/site.js": b"script", "index.html": page}
    files["offline.js"] = service_worker("build", files)
    write_site(out, still_needed(out, files) | files)
    return sorted(path.name.removeprefix("static-") for path in (out / "whist/files").iterdir())


def test_the_files_of_one_earlier_build_are_kept(tmp_path):
    assert publish(tmp_path, "a") == ["a"]
    assert publish(tmp_path, "b") == ["a", "b"]
    assert publish(tmp_path, "b", b"another lesson") == ["a", "b"]
    assert publish(tmp_path, "c") == ["b", "c"]


def test_only_a_file_that_is_not_hidden_calls_for_a_new_build(tmp_path):
    lessons, program = tmp_path / ".home" / "lessons", tmp_path / "program"
    (lessons / ".ipynb_checkpoints").mkdir(parents=True)
    before = stamp_of(lessons, program)
    (lessons / ".ipynb_checkpoints" / "one.ipynb").write_text("{}")
    assert stamp_of(lessons, program) == before
    (lessons / "one.ipynb").write_text("{}")
    assert stamp_of(lessons, program) != before


def test_a_build_that_fails_leaves_the_site_as_it_was(tmp_path, monkeypatch):
    site = BuiltSite(tmp_path, tmp_path / "lessons")
    publish(site.folder, "a")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(WhistError, match="could not be built"):
        site.bring_up_to_date()
    assert list(site.pages()) == ["page"]


@pytest.mark.parametrize(
    ("asked", "page"),
    [
        ("voila/tree", ""),
        ("voila/render/caf%C3%A9%20one.ipynb?view=page", "caf%C3%A9%20one.html?view=page"),
    ],
)
def test_the_classrooms_names_for_pages_lead_to_the_sites(school, asked, page):
    reply = school.visitor().ask("GET", f"/c/abc123/{asked}")
    assert (reply.status, reply.headers["Location"]) == (302, f"/c/abc123/{page}")


@pytest.mark.parametrize("typed", ["/c/abc123", "/C/ABC123", "/c/Abc123/"])
def test_a_class_address_is_found_however_it_is_typed(school, typed):
    reply = school.visitor().ask("GET", typed)
    assert (reply.status, reply.headers["Location"]) == (301, "/c/abc123/")


@pytest.mark.parametrize("name", ["..%2F..%2Findex.html", "..%2F..%2F..%2Fschool.sqlite"])
def test_no_address_among_the_static_files_leads_out_of_them(school, name):
    files = school.folder / "site" / "whist" / "files"
    files.mkdir(parents=True, exist_ok=True)
    (files / "ours.js").write_text("")
    assert school.visitor().ask("GET", "/whist/files/ours.js").status == 200
    assert school.visitor().ask("GET", f"/whist/files/{name}").status == 403


def test_a_school_loads_neither_voila_nor_matplotlib():
    script = "import sys, whist_core.server.school.serve; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "tornado" in loaded
    assert not {"voila", "matplotlib"}.intersection(loaded)
