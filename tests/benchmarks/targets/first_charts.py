"""Lesson 10's first chart for the last of thirty pupils, beside a lone pupil who asks as soon.

Each guesses and at once asks for ten trials, on a `whist serve --lan` with its spare kernels ready.
The lone pupil is a Chromium page with an empty cache, timed until the chart is painted. Thirty
browsers would swamp the machine, so the thirty are simulated, and timed until the last has the
chart's data and Chart.js. The lone pupil's whole time is added to that, in place of the drawing.
"""

import asyncio
import time
from statistics import median

from playwright.async_api import async_playwright

from tests.benchmarks.classroom import class_server, pupils_of, warm_up
from tests.benchmarks.live_pages import PAINTED
from tests.benchmarks.targets import Figure
from tests.browser.chromium import launch
from tests.table.screen import parts_of

LESSON, EXERCISE, TRIALS = "10-chances", "chance-no-trump", "play-10"
LIBRARY = "whist/static/vendor/chart.umd.min.js"
GUESS_TO_CHART = f"""async (table) => {{
  const drawn = () =>
    new Promise((done) => table.addEventListener("whist-drawn", done, {{ once: true }}));
  const shown = async (selector) => {{
    while (!table.querySelector(selector)) await drawn();
    return table.querySelector(selector);
  }};
  const started = performance.now();
  table.querySelector("button[data-style=primary]").click();
  (await shown("[data-key={TRIALS}]")).click();
  await (await shown("img.whist-chart")).decode();
  await {PAINTED};
  return (performance.now() - started) / 1000;
}}"""


async def ask_for_a_chart(pupil):
    table, scene = next(iter(pupil.tables.items()))
    guess = next(part["key"] for part in parts_of(scene) if part.get("type") == "Button")
    for key in (guess, TRIALS):
        await pupil.click(table, key)
    assert any(part.get("type") == "Picture" for part in parts_of(pupil.tables[table]))
    async with pupil.http.get(pupil.base + LIBRARY, raise_for_status=True) as reply:
        await reply.read()


async def last_of_thirty(server):
    async with pupils_of(server) as pupils:
        await asyncio.gather(*(pupil.open(LESSON) for pupil in pupils))
        started = time.perf_counter()
        await asyncio.gather(*map(ask_for_a_chart, pupils))
        return time.perf_counter() - started


async def alone(server):
    async with async_playwright() as playwright:
        browser, seconds = await launch(playwright), []
        for _ in range(3):
            page = await browser.new_page(reduced_motion="reduce")
            await page.goto(f"{server.url}voila/render/{LESSON}.ipynb#{EXERCISE}")
            table = await page.wait_for_selector(f"[data-exercise={EXERCISE}] .whist[data-ready]")
            # By then the server has replaced the spare kernel that this page took.
            await asyncio.sleep(2)
            seconds.append(await table.evaluate(GUESS_TO_CHART))
            await page.close()
        return median(seconds)


def figures():
    with class_server() as server:
        warm_up(server)
        lone = asyncio.run(alone(server))
        warm_up(server)
        last = asyncio.run(last_of_thirty(server)) + lone
    what = "The last of thirty has lesson 10's first chart, beside a lone pupil who asks as soon"
    yield Figure(what, last / lone, 5, f"{last:.2f} s and {lone:.2f} s")
