"""Listing 500 homework files on the board of a class of 300, beside listing 50 there.

Each file has 200 answers. Each pupil has a first file in their record already, so that the class
file holds 60,000 answers. The time is by the clock, from choosing the files until the page offers
to add them, so it includes the server's search for whose records have their answers. Memory is
the largest unique set size of the page's process meanwhile.
"""

import json
import tempfile
import time
from contextlib import closing
from itertools import product
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from tests.benchmarks.targets import Figure
from tests.browser.chromium import launch
from tests.browser.servers import whist_serve
from tests.classroom.pupils import Caller, right
from whist_core.classroom.posts import attempts_in
from whist_core.classroom.storage.class_file import ClassFile
from whist_core.classroom.storage.homework import add_homework
from whist_core.teaching.progress import FORMAT

FEW, MANY, PUPILS, ANSWERS = 50, 500, 300, 200
NAMES = ["".join(parts) for parts in product("BDJKLMNRTV", "aeiou", "lmnrtv", "a")][:PUPILS]


def answers():
    return [right(f"exercise-{n % 50}") for n in range(ANSWERS)]


def write_class(path):
    with closing(ClassFile(path)) as file:
        for name in NAMES:
            attempts = [one for _ in range(2) for one in attempts_in(answers()[: ANSWERS // 2])]
            add_homework(file, file.add_pupil(name).id, "first", attempts, attempts)
    return path


def write_homework(path, name):
    attempts = {}
    for attempt in answers():
        attempts.setdefault(attempt.pop("exercise"), []).append(attempt)
    record = {"format": FORMAT, "name": name, "attempts": attempts}
    path.write_text(json.dumps(record), encoding="utf-8")
    return path


def listing(playwright, server, files):
    """Seconds and megabytes, in a browser of its own."""
    with launch(playwright) as browser:
        page = browser.new_page()
        page.goto(f"{server.url}whist/board/homework?key={Caller(server).key}")
        page.get_by_text("Files that you have added").wait_for()
        found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        renderers = [psutil.Process(one["id"]) for one in found if one["type"] == "renderer"]
        started, most, is_listed = time.perf_counter(), 0, False
        page.locator("#board-choose").set_input_files(files)
        while not is_listed:
            is_listed = page.evaluate("!document.getElementById('board-merge').hidden")
            page.evaluate(
                "new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)))"
            )
            most = max(most, *(one.memory_full_info().uss for one in renderers))
        seconds = time.perf_counter() - started
        assert page.inner_text("#board-merge") == f"Add {len(files)} files to the records"
        return seconds, most / 1e6


def figures():
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = Path(temporary)
        files = [write_homework(folder / f"{n}.json", NAMES[n % PUPILS]) for n in range(MANY)]
        with closing(whist_serve("--class", write_class(folder / "oak.sqlite"))) as server:
            few, _ = listing(playwright, server, files[:FEW])
            many, memory = listing(playwright, server, files)
    what = "Listing 500 homework files for 300 pupils"
    yield Figure(f"{what}, beside 50", many / few, 12, f"{many:.1f} s and {few:.2f} s")
    yield Figure(f"{what}: the page's megabytes", memory, 200, "unique set size")
