"""The site's first answer, beside `whist serve`, and the steps that it marks with no Python.

Chromium opens lesson 2 with an empty cache, and taps a card in the frame after it is drawn. The
hosts take turns, and a time is the median of three visits after an uncounted one. slow_device.py
narrows the link and slows the page. The kernel is not slowed, as a teacher's laptop would not be.
"""

import tempfile
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks.site_start import behind_link, first_visit
from tests.benchmarks.stock_voila import wait_until_idle
from tests.benchmarks.targets import Figure
from tests.browser.chromium import launch
from tests.browser.servers import ROOT, SITE_PATH, file_server, whist_serve, whist_site
from tests.browser.without_python import failed_steps
from whist_core.course.lessons import lessons_in

RUNS = 3


def first_answer(what, browser, voila, site, slowness, megabits):
    def marked(base):
        wait_until_idle(voila, 1)
        with first_visit(browser, base, slowness) as (_, _, seconds):
            return seconds

    with ExitStack() as links:
        bases = [behind_link(links, server, megabits) for server in (voila, site)]
        _, *rounds = [list(map(marked, bases)) for _ in range(RUNS + 1)]
    theirs, mine = map(median, zip(*rounds, strict=True))
    return Figure(what, mine / theirs, 0.3, f"{mine:.2f} s and {theirs:.2f} s")


def steps_without_python(browser, site):
    failures = []
    for lesson in lessons_in(ROOT / "lessons", kernel=False)[:5]:
        with browser.new_context() as context:
            failures += failed_steps(context.new_page(), site.url, lesson)
    what = "Fixed-card steps of lessons 1 to 5 that fail with Python blocked"
    return Figure(what, sum(map(bool, failures)), 0, f"{len(failures)} steps")


def figures():
    with tempfile.TemporaryDirectory() as root, sync_playwright() as playwright:
        whist_site(Path(root) / SITE_PATH)
        with closing(whist_serve()) as voila, closing(file_server(root)) as site:
            hosts = launch(playwright), voila, site
            yield first_answer("The site's first answer, beside `whist serve`", *hosts, 1, None)
            yield first_answer("The same at 10 Mbit/s, four times slower", *hosts, 4, 10)
            yield steps_without_python(hosts[0], site)
