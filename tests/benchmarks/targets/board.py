"""The teacher's tabs after one answer, and reports and exports from a cold start.

Each pupil has 3,000 answers. A tab is timed from a stored answer to the text that its socket
sends: reading, the scene and its JSON. That is the median of 31 answers, with the two classes in
turn. The wait for the next look, which is the same in any class, is left out. Watch, the one tab
whose page grows with the class, also has Chromium's time from that text to the end of layout, as
the median of 9 answers under `whist serve`.

Reports and exports are whole HTTP requests, each to a server that has counted nothing yet. Their
peer is `SELECT * FROM attempts`, fetched by Python, on the same file. Each is the median of 3.
"""

import asyncio
import sqlite3
import tempfile
import time
from collections import deque
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks.targets import Figure
from tests.benchmarks.targets.big_classes import answers_of_a_pupil, big_class
from tests.browser.board_steps import NAMES, open_board
from tests.browser.chromium import launch
from tests.browser.servers import whist_serve
from tests.classroom.class_tab import ClassTab
from tests.classroom.pupils import Caller, right
from tests.classroom.serving import serving
from tests.classroom.world import World
from whist_core.classroom.storage.class_file import ClassFile, adding_attempts

TABS = {"Watch": "board", "Lead": "board/lead", "This week": "board/week"}
_TIME_EACH_DRAWING = """window.drawings = [];
let heard;
window.WebSocket = class extends WebSocket {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", () => (heard = performance.now()));
  }
};
addEventListener("whist-drawn", () => {
  document.body.getBoundingClientRect();
  drawings.push((performance.now() - heard) / 1000);
});"""


async def _after_an_answer(world, page, attempt):
    world.classroom.file.change(adding_attempts(7, [attempt]))
    tools = world.live_class.teacher_tools
    tools.markbook.readers.clear()
    page.socket.screen.catch_up()
    start = time.perf_counter()
    await tools.week.refresh()
    await tools.markbook.refresh()
    page.socket.update()
    return time.perf_counter() - start


async def _tabs(paths):
    """By tab, the seconds for each class."""
    with ExitStack() as stack:
        worlds, answers, seconds = [], answers_of_a_pupil(99), {}
        for path in paths:
            worlds.append(world := World(path))
            stack.callback(world.stop)
            await world.live_class.roster.refresh()
            for task in ("01-tricks.ipynb", "practice-trumps"):
                await world.live_class.teacher_tools.week.pin(task)
        for tab, address in TABS.items():
            pages = [await world.open(address, key=world.classroom.key) for world in worlds]
            for page in pages:
                # Parsing the text is the browser's work.
                page.socket.write_message = lambda text: asyncio.ensure_future(asyncio.sleep(0))
            runs = [
                [await _after_an_answer(page.world, page, next(answers)) for page in pages]
                for _ in range(31)
            ]
            seconds[tab] = [median(times) for times in zip(*runs, strict=True)]
        return seconds


def _drawing_seconds(browser, path):
    with closing(ClassFile(path)) as file:
        token = file.with_id(1).token
    with closing(whist_serve("--class", path)) as server, closing(browser.new_page()) as page:
        page.add_init_script(_TIME_EACH_DRAWING)
        open_board(page, server).locator(NAMES).first.wait_for()
        pupil, times = Caller(server), []
        pupil.card = {"token": token}
        for _ in range(9):
            page.evaluate("drawings.length = 0")
            assert pupil.work(right("practice-trumps")) == 200
            times.append(page.wait_for_function("drawings[0]").json_value())
        return median(times)


def _one_pass(path):
    with closing(sqlite3.connect(path)) as db:
        return _timed(lambda: deque(db.execute("SELECT * FROM attempts"), maxlen=0))


def _timed(job, *arguments):
    start = time.perf_counter()
    job(*arguments)
    return time.perf_counter() - start


def tab_figures(folder):
    paths = [big_class(folder, pupils) for pupils in (30, 300)]
    seconds = asyncio.run(_tabs(paths))
    with sync_playwright() as playwright, closing(launch(playwright)) as browser:
        seconds["Watch with its drawing"] = [
            sent + _drawing_seconds(browser, path)
            for sent, path in zip(seconds["Watch"], paths, strict=True)
        ]
    for tab, (small, big) in seconds.items():
        detail = f"{big * 1000:.1f} ms, {small * 1000:.1f} ms"
        yield Figure(f"{tab} after one new answer, 300 pupils beside 30", big / small, 2, detail)


def _from_cold(path, request):
    """Its seconds, those of the same request again, and those of the peer."""
    peer = _one_pass(path)
    with serving(path) as served:
        return _timed(request, served.teacher), _timed(request, served.teacher), peer


def cold_figures(folder):
    path = big_class(folder)
    requests = {
        "Reports for 300 pupils of 3,000 answers": lambda teacher: teacher.board("reports"),
        "The reports' grid as CSV": lambda teacher: teacher.board("reports.csv"),
        "The markbook as CSV": lambda teacher: teacher.board("pupils.csv"),
        "The board's first opening": ClassTab,
    }
    for what, request in requests.items():
        runs = [_from_cold(path, request) for _ in range(3)]
        cold, again, peer = map(median, zip(*runs, strict=True))
        detail = f"{cold:.2f} s, {peer:.2f} s; {again:.2f} s the second time"
        yield Figure(f"{what}, from a cold start, beside one SQL pass", cold / peer, 5, detail)


def answers_figure(folder):
    """One run. It has a line for each answer, so it should grow no faster than they do."""

    def seconds(pupils):
        with serving(big_class(folder, pupils)) as served:
            return _timed(served.teacher.board, "answers.csv")

    big, small = seconds(300), seconds(30)
    what = "Every answer as CSV, from a cold start, 300 pupils beside 30"
    return Figure(what, big / small, 12, f"{big:.1f} s, {small:.2f} s")


def figures():
    with tempfile.TemporaryDirectory() as name:
        yield from tab_figures(folder := Path(name))
        yield from cold_figures(folder)
        yield answers_figure(folder)
