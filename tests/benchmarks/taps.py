"""Seeded random taps at each place, in each host, beside a button that counts in stock Voilà.

A tap is timed by the page, from the click to the frame after Python's reply is drawn. Each place
is visited on a new device, and on one that holds a year's answers. Computer players move between
taps, and are timed by `thinking`.
"""

import json
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from tests.benchmarks.stock_voila import COUNTER, stock_voila
from tests.benchmarks.targets.storing_an_answer import years_record
from tests.browser.chromium import Watch, launch, wait_for_lesson
from tests.browser.servers import (
    SITE_PATH,
    WHIST,
    Server,
    file_server,
    free_port,
    lesson_url,
    whist_serve,
    whist_site,
)
from tests.browser.tables import hurry

PLACES = ("real-cards", "puzzles", "ladder")
TAPS = 60
TIMED = """async function timed(button, drawn) {
  await new Promise((resolve) => setTimeout(resolve, 100));
  const started = performance.now();
  button.click();
  await drawn;
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return performance.now() - started;
}"""
COUNT = f"""async (taps) => {{
  {TIMED}
  const button = document.querySelector("button.jupyter-button"), times = [];
  while (taps--) {{
    const drawn = new Promise((go) =>
      new MutationObserver(go).observe(button, {{ childList: true, subtree: true }}));
    times.push([await timed(button, drawn), "count"]);
  }}
  return times;
}}"""
TAP = f"""async (taps) => {{
  {TIMED}
  const table = document.querySelector(".whist"), times = [];
  const live = () => [...table.querySelectorAll("button[data-key]:not([aria-disabled])")]
    .filter((button) => button.checkVisibility());
  let seed = 2027, drawnAt = 0;
  table.addEventListener("whist-drawn", () => (drawnAt = performance.now()));
  while (taps--) {{
    do await new Promise(requestAnimationFrame);
    while (table.hasAttribute("aria-busy") || performance.now() - drawnAt < 60 || !live().length);
    seed = (seed * 48271) % 2147483647;
    const button = live()[seed % live().length];
    const drawn = new Promise((go) => table.addEventListener("whist-drawn", go, {{ once: true }}));
    // Some buttons, such as Read aloud, ask nothing of Python.
    const unasked = new Promise((go) => setTimeout(go, 5000));
    const time = await Promise.race([timed(button, drawn), unasked]);
    if (time) times.push([time, button.dataset.key]);
  }}
  return times;
}}"""


def in_a_page(server):
    return lambda page, place: page.goto(lesson_url(server.url, place))


def in_jupyterlab(lab):
    token = lab.wait_for_output(r"token=(\w+)")[1]

    def run(page, place):
        page.goto(f"{lab.local_url}lab/tree/{place}.ipynb?reset&token={token}")
        page.get_by_role("button", name="Idle").wait_for()
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator(".lm-Menu [data-command='runmenu:run-all']").click()

    return run


@contextmanager
def new_page(browser):
    with browser.new_context(reduced_motion="reduce") as context:
        page = Watch(context).context.new_page()
        hurry(page)
        yield page


def taps_at(browser, visit, place, record):
    with new_page(browser) as page:
        visit(page, place)
        wait_for_lesson(page)
        if record:
            page.evaluate("text => whistProgress.merge(JSON.parse(text))", json.dumps(record))
            page.wait_for_timeout(2000)
        return wait_for_lesson(page).evaluate(TAP, TAPS)


def row(name, taps, peer):
    times, (worst, key) = [time for time, _ in taps], max(taps)
    usual = f"{median(times):.0f} ms | {median(times) / peer:.2f}"
    return f"| {name} | {usual} | {quantiles(times, n=20)[-1]:.0f} ms | {worst:.0f} ms, `{key}` |"


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        root, browser = Path(folder), launch(playwright)
        with closing(stock_voila(root)) as stock, new_page(browser) as page:
            page.goto(lesson_url(stock.url, COUNTER))
            page.wait_for_selector("button.jupyter-button")
            counts = page.evaluate(COUNT, TAPS)
        peer = median(time for time, _ in counts)
        print(f"| {TAPS} taps | Median | Ratio | 95th percentile | Worst |\n|---|---|---|---|---|")
        print(row("Stock Voilà", counts, peer))
        whist_site(root / SITE_PATH)
        lab = [*WHIST, "lab", root / "mine", "--port", free_port(), "--no-browser"]
        for host, start, visitor in (
            ("`whist serve`", whist_serve, in_a_page),
            ("The site", lambda: file_server(root), in_a_page),
            ("JupyterLab", lambda: Server(lab), in_jupyterlab),
        ):
            with closing(start()) as server:
                for place in PLACES:
                    for device, record in (("new", None), ("a year's answers", years_record())):
                        taps = taps_at(browser, visitor(server), place, record)
                        print(row(f"{host}: {place}, {device}", taps, peer), flush=True)
