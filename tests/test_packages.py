"""The wheel, the sdist and a git URL install the same files, which work outside the checkout."""

import os
import shutil
import subprocess
import sys
from contextlib import closing
from importlib.util import find_spec
from urllib.request import urlopen
from zipfile import ZipFile

import pytest

from tests.browser.chromium import need
from tests.browser.servers import ROOT, Server, free_port
from whist_core.course.lessons import LESSONS

LESSON, PROMPT = "02-following-suit", b"Play a card that follows suit."


def run(*command, cwd=None):
    env = os.environ | {"PYTHONPATH": "", "PYTHONDONTWRITEBYTECODE": ""}
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def built(kind, source, into):
    run(sys.executable, "-m", "hatchling", "build", "-t", kind, "-d", into, cwd=source)
    (package,) = into.iterdir()
    return package


def files_in(wheel):
    with ZipFile(wheel) as archive:
        return {file.filename: file.CRC for file in archive.infolist()}


def test_the_sdist_builds_the_checkouts_wheel_and_packs_no_students_work(tmp_path):
    shutil.unpack_archive(built("sdist", ROOT, tmp_path / "sdist"), tmp_path / "unpacked")
    (source,) = (tmp_path / "unpacked").iterdir()
    # The marking notebook keeps them here when it is run in a clone.
    (source / "lessons" / "teachers" / "hand-ins").mkdir()
    (source / "lessons" / "teachers" / "hand-ins" / "ada.py").write_text("def mine(view): ...")
    files = files_in(built("wheel", source, tmp_path / "from-sdist"))
    assert "whist_core/lessons/deals/german/03-a-whole-game.toml" in files
    assert files == files_in(built("wheel", ROOT, tmp_path / "from-checkout"))


def git_url(repository):
    """A repository of the files as they are now, committed or not."""
    run("git", "init", "--bare", repository)
    git = "git", "--git-dir", repository, "--work-tree", ROOT
    run(*git, "add", "--all", cwd=ROOT)
    run(*git, "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-m", "All")
    return f"git+{repository.as_uri()}"


@pytest.fixture(scope="module")
def environments(tmp_path_factory):
    """A new one for each way to install. The wheel's alone has the libraries too."""
    need(find_spec("uv") and shutil.which("git"), "Needs git, and pip install '.[hosts]'.")
    folder = tmp_path_factory.mktemp("installs")
    ways = {
        "wheel": [built("wheel", ROOT, folder / "built-wheel")],
        "sdist": [built("sdist", ROOT, folder / "built-sdist"), "--no-deps"],
        "git": [git_url(folder / "repository"), "--no-deps"],
    }
    uv = sys.executable, "-m", "uv"
    for way, arguments in ways.items():
        run(*uv, "venv", "--python", sys.executable, way, cwd=folder)
        run(*uv, "pip", "install", "--python", way, *arguments, cwd=folder)
    return {way: folder / way for way in ways}


@pytest.fixture
def whist(environments):
    (command,) = environments["wheel"].glob("*/whist*")
    return command


def installed(environment):
    (package,) = environment.rglob("site-packages/whist_core")
    (about,) = package.parent.glob("knockout_whist_tutorial-*")
    files = [*package.rglob("*.*"), about / "METADATA", about / "entry_points.txt"]
    return {
        path.relative_to(package.parent): path.read_bytes()
        for path in files
        if path.is_file() and path.suffix != ".pyc"
    }


def fetched(address):
    with urlopen(address, timeout=120) as reply:
        return reply.read()


@pytest.mark.long
@pytest.mark.parametrize("way", ["sdist", "git"])
def test_another_way_installs_what_the_wheel_does(environments, way):
    assert installed(environments[way]) == installed(environments["wheel"])


@pytest.mark.long
def test_an_install_serves_a_lesson(whist):
    with closing(Server([whist, "serve", "--port", "0", "--no-browser"], package="")) as server:
        page = fetched(f"{server.local_url}voila/render/{LESSON}.ipynb")
    assert b'data-exercise="follow-a-spade" data-model=' in page
    assert b"is not working" not in page


@pytest.mark.long
def test_an_install_builds_the_site_and_starts_a_school(whist, tmp_path):
    """A school builds its own site as it starts, so one build tries both."""
    need(shutil.which("npm"), "No npm: install Node.js.")
    (tmp_path / "lessons").mkdir()
    shutil.copy(LESSONS / f"{LESSON}.ipynb", tmp_path / "lessons")
    port = free_port()
    address = "--url", f"http://localhost:{port}/", "--port", port
    lessons = "--lessons", tmp_path / "lessons"
    command = [whist, "school", "serve", tmp_path / "school", *address, *lessons]
    with closing(Server(command, package="")):
        assert PROMPT in fetched(f"http://localhost:{port}/{LESSON}.html")
