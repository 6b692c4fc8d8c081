"""The Windows download, started by its own launcher under Wine. `.ci/run` builds it first."""

import re
import shutil
import socket
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser.board_steps import PUPIL_ROWS, enter, press
from tests.browser.chromium import arrive_at, need, wait_for_lesson
from tests.browser.servers import ROOM, ROOT, free_port, wait_until
from tests.browser.shared_tables import NO_PAUSES, hand_of, play_until
from tests.browser.wine import PAUSED, USER, Laptop

pytestmark = pytest.mark.long

ZIP = ROOT / "dist" / "knockout-whist-windows.zip"
LAUNCHER = "Start Knockout Whist.cmd"
DESKTOP = Path("users", USER, "OneDrive - École Sainte-Thérèse (Primary & Nursery)", "Desktop")
NO_SERVER = ("ERR_CONNECTION", "ERR_EMPTY_RESPONSE", "ERR_SOCKET", "WebSocket", "503")
# What the zip leaves out must not be missed by any part of the course.
IMPORT_ALL_AND_DRAW = """
import importlib, pkgutil, whist_core
for module in pkgutil.walk_packages(whist_core.__path__, "whist_core."):
    if not module.name.startswith(("whist_core.site.", "whist_core.server.school.oidc")):
        importlib.import_module(module.name)
from whist_core.games.knockout.chances.chance_charts import long_run_chart
from whist_core.games.knockout.chances.experiments import Run
print(long_run_chart(Run("seats", 4, seed=0)).svg)
"""


@pytest.fixture(scope="module")
def download():
    need(ZIP.exists(), f"No download: run `python .ci/windows/build.py dist/{ZIP.name}`.")
    return ZIP


@pytest.fixture(scope="module")
def laptop(download, tmp_path_factory):
    for program in ("wine", "micromamba"):
        need(shutil.which(program), f"No {program} on the PATH.")
    folder = tmp_path_factory.mktemp("windows")
    laptop = Laptop(folder)
    try:
        laptop.install()
        yield laptop
    finally:
        laptop.switch_off()
        shutil.rmtree(folder)


def unzip(laptop, name):
    """Into a folder whose path has 120 characters. Returns the launcher."""
    folder = laptop.drive / DESKTOP / name
    folder = folder.with_name(name + "x" * (120 - len(laptop.windows_path(folder))))
    assert len(laptop.windows_path(folder)) == 120
    shutil.unpack_archive(ZIP, folder)
    return folder / LAUNCHER


def start(laptop, launcher, port, page):
    """Runs the launcher, and shows in `page` what it then opens in the browser."""
    before = len(laptop.opened())
    # A Python that the teacher has installed must make no difference.
    other_python = {"PYTHONHOME": r"C:\Python27", "PYTHONPATH": r"C:\Python27\Lib"}
    options = "--port", port, "--ip", ROOM, "--max-lessons", 2
    window = laptop.start(launcher, *options, env=other_python)
    window.wait_for("Starting Knockout Whist")
    window.wait_for("My classes works once")
    [address] = wait_until(lambda: laptop.opened()[before:], what="the browser to open")
    page.goto(address)
    expect(page.get_by_role("heading", name="My classes")).to_be_visible()
    return window


def wait_for_python_to_end(laptop):
    wait_until(lambda: not laptop.processes("python.exe"), what="every Python to end")


def test_a_teacher_runs_a_lesson_and_a_later_download_finds_the_class(laptop, new_page):
    teacher, ada, ben = pages = new_page(), new_page(), new_page()
    for page in pages:
        page.watch.allow(*NO_SERVER)
        page.add_init_script(NO_PAUSES)
    launcher, port = unzip(laptop, "whist [2] new! "), free_port()
    window = start(laptop, launcher, port, teacher)
    press(teacher, "New class")
    teacher.get_by_label("Class name").fill("Chêne 4")
    press(teacher, "Make the class")
    expect(teacher.get_by_role("link", name="Chêne 4", exact=True)).to_be_visible()
    press(teacher, "Start the lesson")
    expect(teacher.get_by_role("button", name="End the lesson")).to_be_visible()

    ada.goto(f"http://{ROOM}:{port}/")
    enter(ada, "Ada")
    expect(ada.get_by_role("dialog")).to_be_hidden()
    press(ada, "Learn")
    wait_for_lesson(ada).goto(ada.url.partition("#")[0] + "#ace-beats-king")
    ada.locator('[data-exercise="ace-beats-king"]').get_by_role("button", name="Hare").click()
    press(teacher, "Chêne 4")
    expect(teacher.locator(PUPIL_ROWS, has_text="Ada")).to_contain_text("1 of 1")

    ada.goto(f"http://{ROOM}:{port}/whist/play")
    press(ada, "New table")
    arrive_at(ada, "/whist/play/*")
    ben.goto(ada.url)
    press(ben, "Sit down")
    expect(ben.get_by_role("status")).to_contain_text("will start")
    press(ada, "Start")
    wait_until(lambda: len(hand_of(ada)) == len(hand_of(ben)) == 7, what="the deal")
    play_until([ada, ben], lambda: all(0 < len(hand_of(page)) < 7 for page in (ada, ben)))
    ada.close()
    ben.close()

    teacher.goto("about:blank")
    teacher.context.clear_cookies()
    assert start(laptop, launcher, port, teacher).exit_code() == 0
    expect(teacher.get_by_role("button", name="End the lesson")).to_be_visible()
    assert laptop.processes("python.exe")
    press(teacher, "Quit")
    press(teacher, "Yes, quit")
    assert window.exit_code() == 0, window.text
    assert "Traceback" not in window.text
    wait_for_python_to_end(laptop)

    shutil.rmtree(launcher.parent)
    window = start(laptop, unzip(laptop, "whist (newer) "), port, teacher)
    press(teacher, "Chêne 4")
    expect(teacher.locator(PUPIL_ROWS, has_text="Ada")).to_contain_text("1 of 1")
    classes = laptop.drive / "users" / USER / "AppData/Local/knockout-whist/classes"
    assert len(list(classes.glob("*.sqlite"))) == 1

    teacher.goto(f"http://localhost:{port}/voila/render/10-chances.ipynb")
    wait_for_lesson(teacher)
    # Closing the window gives the server no time to stop its kernels.
    pythons = laptop.processes("python.exe")
    [server] = [one for one in pythons if "--my-classes" in one.info["cmdline"]]
    assert len(pythons) > 1
    server.kill()
    wait_for_python_to_end(laptop)


def test_the_launcher_waits_with_the_reason_when_it_cannot_start(laptop):
    launcher = unzip(laptop, "whist (busy) ")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        window = laptop.start(launcher, "--port", taken.getsockname()[1], "--ip", ROOM)
        window.wait_for(PAUSED)
    assert "is in use" in window.text
    assert window.exit_code() == 1

    # Explorer runs a file inside a zip by copying that file alone to a temporary folder.
    window = laptop.start(Path(shutil.copy(launcher, laptop.drive / DESKTOP)))
    window.wait_for(PAUSED)
    assert "Extract All" in window.text
    assert window.exit_code() == 1

    window = laptop.start(launcher.parent / "python" / "python.exe", "-c", IMPORT_ALL_AND_DRAW)
    window.wait_for("<svg")
    assert window.exit_code() == 0, window.text


def test_the_download_has_binders_versions_and_a_licence_for_each_library(download):
    with ZipFile(download) as archive:
        names = "\n".join(archive.namelist()).lower().replace("_", "-")
    shipped = dict(re.findall(r"^python/lib/([\w.-]+)-([^-/]+)\.dist-info/metadata$", names, re.M))
    pins = (ROOT / "binder" / "requirements.txt").read_text("utf-8")
    pinned = dict(re.findall(r"(.+)==(.+)", pins))
    left_out = {name for name in pinned if shipped.get(name) != pinned[name]}
    assert left_out == {"authlib", "jupyterlab"}
    licensed = set(re.findall(r"^licences/([^/]+)/(?!about\.txt)", names, re.M))
    assert {*shipped, "python", "openssl"} - licensed == set()
