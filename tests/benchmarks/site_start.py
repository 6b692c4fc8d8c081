"""Lesson 2 from the site's plain files, against the same lesson from `whist serve`.

Chromium visits the two hosts in turn with an empty cache, and a figure is the median of the rounds.
A move is timed in lesson 6. Memory is the unique set size of the page's process. The slow rows have
10 Mbit/s and a page four times slower. The kernel is not slowed, as a teacher's would not be.
"""

import argparse
import gzip
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from statistics import median, quantiles

import psutil
from playwright.sync_api import sync_playwright

from tests.benchmarks.slow_device import narrow_link, slowed
from tests.benchmarks.stock_voila import LESSON, wait_until_idle
from tests.browser.chromium import launch
from tests.browser.servers import SITE_PATH, file_server, lesson_url, whist_serve, whist_site
from tests.browser.tables import TICK

READING_MS = 5000
ROWS = (
    ("First visit: the first step is drawn", "{:.2f} s"),
    ("The next lesson is ready", "{:.2f} s"),
    ("The page's memory", "{:.0f} MB"),
    ("An expert's move, median", "{:.0f} ms"),
    ("An expert's move, 95th percentile", "{:.0f} ms"),
)
# The page times itself, and taps in the frame after the card is drawn.
FIRST_VISIT = """
window.firstVisit = (async () => {
  const when = async (selector) => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    return performance.now() / 1000;
  };
  const card = "body:not(.lesson-loading) .lesson-current button[data-card='JS']";
  if (!location.hash.includes("spade")) return;
  const drawn = await when(card);
  await new Promise(requestAnimationFrame);
  document.querySelector(card).click();
  return [drawn, await when(".lesson-current [data-tone='right']")];
})();
"""
READY = """document.querySelector("body:not(.lesson-loading) [data-file^='03'] .whist")
  && !document.querySelector(".whist:not([data-ready])")"""
# Milliseconds from each call for a computer's move to its card on the table, for three rounds.
PLAY = """async (tick) => {
  const table = document.querySelector(".whist"), times = [], wait = setTimeout;
  let asked;
  window.setTimeout = (then, ms) => !`${then}`.includes(tick) ? wait(then, ms)
    : wait(() => { asked = performance.now(); then(); });
  const played = () => table.querySelectorAll(".whist-slot .whist-card").length;
  let before = played();
  table.addEventListener("whist-drawn", () => {
    if (asked && played() > before) times.push(performance.now() - asked);
    [asked, before] = [null, played()];
  });
  for (let turn = 0, rounds = 0; rounds < 3 && !/is over/.test(table.textContent); turn++) {
    const live = [...table.querySelectorAll("button:not([aria-disabled])")];
    const onward = live.find((one) => /^(Deal the|Call|Next round|Watch)/.test(one.textContent));
    const cards = live.filter((one) => one.dataset.card);
    if (!table.hasAttribute("aria-busy")) {
      rounds += /^Next/.test(onward?.textContent);
      (onward ?? cards[turn % cards.length])?.click();
    }
    await new Promise((resolve) => wait(resolve, 450));
  }
  return times;
}"""


def megabytes(browser):
    listed = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    pages = (psutil.Process(one["id"]) for one in listed if one["type"] == "renderer")
    return max(page.memory_full_info().uss for page in pages) / 1e6


@contextmanager
def first_visit(browser, base, slowness):
    """The page, and the seconds until its first step was drawn and its first answer marked."""
    with browser.new_context() as context:
        context.set_default_timeout(120_000)
        page = context.new_page()
        # The page's process must be there to be slowed, and has fetched nothing of the course.
        page.route("**/blank", lambda route: route.fulfill(body="", content_type="text/html"))
        page.goto(f"{base}blank")
        page.unroute("**/blank")
        page.add_init_script(FIRST_VISIT)
        with slowed(browser, slowness):
            page.goto(f"{lesson_url(base, LESSON)}#follow-a-spade", wait_until="commit")
            yield page, *page.evaluate("window.firstVisit")
            page.goto("about:blank")


def one_visitor(browser, base, slowness):
    """A figure for each of the ROWS."""
    with first_visit(browser, base, slowness) as (page, drawn, _):
        page.wait_for_selector("#site-download", state="hidden")
        page.get_by_role("link", name="your stars").click()
        page.wait_for_timeout(READING_MS)
        memory, started = megabytes(browser), time.perf_counter()
        page.evaluate("document.getElementById('lesson-after').click()")
        page.wait_for_function(READY)
        turned = time.perf_counter() - started
        page.goto(f"{lesson_url(base, '06-play-a-game')}?code=12&opponents=hard")
        page.wait_for_selector(".whist[data-ready]")
        moves = page.evaluate(PLAY, TICK)
    return drawn, turned, memory, median(moves), quantiles(moves, n=20)[-1]


def behind_link(links, server, megabits):
    """The server's address, by a link of so many megabits that lasts as long as `links`."""
    port = links.enter_context(narrow_link(server.port, megabits)) if megabits else server.port
    return server.url.replace(str(server.port), str(port))


def compare(browser, servers, runs, slowness, megabits):
    with ExitStack() as links:
        bases = [behind_link(links, server, megabits) for server in servers]

        def visit(base):
            wait_until_idle(servers[0], 1)
            return one_visitor(browser, base, slowness)

        # The first round fills both servers' caches, and is not counted.
        _, *rounds = [[visit(base) for base in bases] for _ in range(runs + 1)]
    peer, site = ([median(one) for one in zip(*side)] for side in zip(*rounds))  # noqa: B905
    link = f"{megabits} Mbit/s, CPU ÷ {slowness}" if megabits else "Loopback"
    print(f"| {link}, median of {runs} | `whist serve` | The site | Ratio |\n|---|---|---|---|")
    for (label, form), theirs, mine in zip(ROWS, peer, site, strict=True):
        print(f"| {label} | {form.format(theirs)} | {form.format(mine)} | {mine / theirs:.2f} |")
    print(flush=True)


def print_sizes(browser, server, folder):
    def sizes(paths):
        contents = [path.read_bytes() for path in paths if path.is_file()]
        packed = sum(min(len(one), len(gzip.compress(one, 6))) for one in contents)
        return f"{sum(map(len, contents)) / 1e3:,.0f} kB | {packed / 1e3:,.0f} kB"

    with browser.new_context() as context:
        page, asked = context.new_page(), set()
        context.route("**/worker.js", lambda _: None)
        page.on("request", lambda request: asked.add(request.url.removeprefix(server.url)))
        page.goto(lesson_url(server.url, LESSON), wait_until="commit")
        page.wait_for_selector(".lesson-current .whist-felt")
    print("| The site | As files | With gzip |\n|---|---|---|")
    print(f"| Before lesson 2's first step | {sizes(folder / name for name in asked)} |")
    print(f"| The whole course | {sizes(folder.rglob('*'))} |\n")


def main(arguments=()):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    runs = parser.parse_args(arguments).runs
    with tempfile.TemporaryDirectory() as root, sync_playwright() as playwright:
        folder = whist_site(Path(root) / SITE_PATH)
        with closing(whist_serve()) as voila, closing(file_server(root)) as site:
            browser = launch(playwright)
            print_sizes(browser, site, folder)
            compare(browser, (voila, site), runs, 1, None)
            compare(browser, (voila, site), runs, 4, 10)


if __name__ == "__main__":
    main(None)
