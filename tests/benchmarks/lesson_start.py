"""Lesson 2 for someone learning alone, against a notebook of one button in stock Voilà.

Chromium visits the two servers in turn. `whist serve` keeps one spare kernel, and stock Voilà none.
Lesson 2 is ready when all its tables have heard from the kernel. Memory is the unique set size.
"""

import argparse
import json
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks.stock_voila import LESSON, ONE_BUTTON, stock_voila, wait_until_idle
from tests.browser.chromium import launch
from tests.browser.servers import whist_serve
from whist_core.course.lessons import LESSONS, lessons_in

READY = {
    ONE_BUTTON: "document.querySelector('button.jupyter-button')?.offsetParent",
    LESSON: "document.querySelector('body:not(.lesson-loading) .whist[data-ready]')",
}
SPARE_KERNELS = {ONE_BUTTON: 0, LESSON: 1}
READING_MS = 5000
ROWS = (
    ("Ready to click, empty browser cache", "{:.2f} s"),
    ("Turning the page after five seconds", "{:.2f} s"),
    ("Turning the page at once", "{:.2f} s"),
    ("The kernel's own memory", "{:.0f} MB"),
    ("Websocket traffic to open, a new pupil", "{:.0f} kB"),
    ("The same, with 50 answers to every exercise", "{:.0f} kB"),
)


def visit(page, server, name):
    """Seconds until it can be clicked."""
    started = time.perf_counter()
    page.goto(f"{server.url}voila/render/{name}.ipynb", wait_until="commit")
    page.wait_for_function(READY[name], polling=20, timeout=120_000)
    return time.perf_counter() - started


def kilobytes(page, server, name):
    """Both ways, before any compression."""
    sizes = []

    def count(socket):
        for way in ("framesent", "framereceived"):
            socket.on(way, lambda message: sizes.append(len(message)))

    page.once("websocket", count)
    visit(page, server, name)
    page.wait_for_timeout(500)
    return sum(sizes) / 1000


def long_record():
    marks = {"right": True, "first": False, "mistake": None, "tests": ["ace-low"]}
    attempts = {
        exercise.id: [{"id": f"{exercise.id}-{n}", "at": n, **marks} for n in range(50)]
        for lesson in lessons_in(LESSONS)
        for exercise in lesson.exercises
    }
    return json.dumps({"format": 1, "attempts": attempts, "game": None})


def one_visitor(browser, server, name):
    """A figure for each of the ROWS."""
    wait_until_idle(server, SPARE_KERNELS[name])
    with browser.new_context() as context:
        page = context.new_page()
        # Without this cookie, stock Voilà refuses a page's goodbye and keeps its kernel.
        context.add_cookies([{"name": "_xsrf", "value": "0" * 32, "url": server.url}])
        first = visit(page, server, name)
        page.wait_for_timeout(READING_MS)
        memory = server.kernels()[0].memory_full_info().uss / 1e6
        turned, hurried = visit(page, server, name), visit(page, server, name)
        new = kilobytes(page, server, name)
        page.evaluate("record => localStorage.setItem('whist-progress:/', record)", long_record())
        practised = kilobytes(page, server, name)
        assert name == ONE_BUTTON or page.get_by_text("You have three stars").count()
        page.goto("about:blank")
    wait_until_idle(server, SPARE_KERNELS[name])
    return first, turned, hurried, memory, new, practised


def main(arguments=()):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args(arguments).runs
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(stock_voila(Path(folder))) as stock,
        closing(whist_serve()) as ours,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        pairs = ((stock, ONE_BUTTON), (ours, LESSON))
        # The first round fills both servers' caches, and is not counted.
        _, *rounds = [[one_visitor(browser, *pair) for pair in pairs] for _ in range(runs + 1)]
    peer, lesson = ([median(one) for one in zip(*side)] for side in zip(*rounds))  # noqa: B905
    print(f"| Median of {runs} | One button, stock Voilà | Lesson 2 | Ratio |\n|---|---|---|---|")
    for (label, form), theirs, mine in zip(ROWS, peer, lesson, strict=True):
        print(f"| {label} | {form.format(theirs)} | {form.format(mine)} | {mine / theirs:.2f} |")


if __name__ == "__main__":
    main(None)
