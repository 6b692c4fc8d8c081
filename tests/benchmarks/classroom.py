"""Thirty pupils on `whist serve --lan`, beside stock Voilà serving the same lesson.

Thirty browsers would swamp the machine that they are measuring, so the pupils make a page's
requests and send its messages without one. One real browser lists those requests, and times clicks.

Each pupil starts with an empty cache. Stock Voilà and the clicks have one run each. Pupils turn a
page every 15 seconds, and each page starts a kernel, so slower cores raise the clicks' ratios.
Memory is the sum of proportional set sizes.
"""

import argparse
import asyncio
import random
import tempfile
import time
from contextlib import AsyncExitStack, asynccontextmanager, closing
from pathlib import Path
from statistics import median, quantiles

from playwright.async_api import async_playwright

from tests.benchmarks.stock_voila import LESSON, megabytes, stock_voila
from tests.browser.chromium import launch
from tests.browser.servers import whist_serve
from tests.browser.wire import Pupil
from whist_core.course.lessons import LESSONS, lessons_in
from whist_core.server.voila.open_lessons import CLASS_SIZE, SPARE_IN_A_FULL_CLASS

KERNELS = CLASS_SIZE + SPARE_IN_A_FULL_CLASS
PAGES = [lesson.file.removesuffix(".ipynb") for lesson in lessons_in(LESSONS)]
SECONDS_A_CLICK = 2
CARD = "follow-with-any-diamond", "10D"
CLICK_TO_REPAINT = """async () => {
  const card = document.querySelector('.lesson-current button[aria-pressed][data-key="10D"]');
  card.scrollIntoView({ block: "center" });
  const answered = new Promise((done) =>
    new MutationObserver(done).observe(card, { attributeFilter: ["aria-pressed"] }));
  const started = performance.now();
  card.click();
  await answered;
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return (performance.now() - started) / 1000;
}"""


def class_server(env=None):
    return closing(whist_serve("--lan", "--ip", "127.0.0.1", env=env))


def memory(server):
    return megabytes([server.process, *server.kernels()])


def p95(seconds):
    return 1000 * quantiles(seconds, n=20)[-1]


@asynccontextmanager
async def pupils_of(server, count=CLASS_SIZE):
    async with AsyncExitStack() as stack:
        yield [await stack.enter_async_context(Pupil(server.local_url)) for _ in range(count)]


@asynccontextmanager
async def real_pupil(server):
    """A real page on lesson 2, and the files that it fetched."""
    async with async_playwright() as playwright:
        page, urls = await (await launch(playwright)).new_page(reduced_motion="reduce"), []
        page.on("response", lambda reply: reply.ok and urls.append(reply.url))
        await page.goto(f"{server.url}voila/render/{LESSON}.ipynb#{CARD[0]}", timeout=120_000)
        # Not a table: on a busy machine, stock Voilà can give up on drawing them.
        restored = "window.jupyterapp?.widgetManager.restoredStatus"
        await page.wait_for_function(restored, timeout=120_000)
        paths = {url.removeprefix(server.url) for url in urls[1:] if url.startswith(server.url)}
        yield page, sorted(path for path in paths if not path.startswith("api/"))


async def rush(server, scripts):
    """Everyone opens lesson 2 at once: seconds until the last has it, failures, megabytes."""

    async def arrive(pupil):
        await asyncio.wait_for(pupil.open(LESSON, scripts), 90)
        return time.perf_counter() - started

    async with pupils_of(server) as pupils:
        started = time.perf_counter()
        results = await asyncio.gather(*map(arrive, pupils), return_exceptions=True)
        times = [result for result in results if isinstance(result, float)]
        return max(times), len(results) - len(times), memory(server)


def warm_up(server):
    """Seconds until the spare kernels are ready. After a minute, the class comes regardless."""
    while (seconds := time.time() - server.process.create_time()) < 60:
        kernels = server.kernels()
        if len(kernels) == KERNELS and kernels[-1].cpu_percent(0.5) == 0:
            break
        time.sleep(0.5)
    return seconds


async def work(pupil, seconds):
    """Pick and unpick a card, and check on the kernel as a page does."""
    tables = {scene["id"]: key for key, scene in pupil.tables.items()}
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        await asyncio.sleep(random.uniform(0, 2 * SECONDS_A_CLICK))
        await pupil.click(tables.get(CARD[0]), CARD[1])
        await pupil.check_kernel()


async def draw_a_chart(pupil, scripts):
    """Guess at lesson 8's first tip, then see the evidence."""
    await pupil.open("08-strategy", scripts)
    table, scene = next(iter(pupil.tables.items()))
    await pupil.click(table, scene["above"][0]["blocks"][0]["key"])
    await pupil.click(table, "tick")
    await pupil.click(table, "evidence")
    assert any(block["type"] == "Picture" for block in pupil.tables[table]["below"])


async def timed_clicks(page, others):
    """The real pupil's 95th percentile, in milliseconds, for as long as the others are busy."""
    others, seconds = asyncio.ensure_future(others), []
    while not others.done():
        seconds.append(await page.evaluate(CLICK_TO_REPAINT))
        await asyncio.sleep(random.uniform(0.1, 0.3))
    await others
    return p95(seconds)


async def most_memory(server, others):
    sizes = []
    while not others.done():
        sizes.append(await asyncio.to_thread(memory, server))
        await asyncio.wait([others], timeout=10)
    return max(sizes)


async def lesson_hour(server, pages, stay):
    """Rows for clicks and memory, as the class works and then goes from page to page."""

    async def wander(pupil):
        await asyncio.sleep(random.uniform(0, stay))
        for name in [*(PAGES * pages)[2 : pages + 1], LESSON]:
            await pupil.open(name, scripts)
            await work(pupil, stay if name != LESSON else 0)

    async with real_pupil(server) as (page, scripts), pupils_of(server, CLASS_SIZE - 1) as pupils:
        await page.wait_for_selector(f'[data-exercise="{CARD[0]}"] .whist[data-ready]')
        lone = await timed_clicks(page, asyncio.sleep(15))
        opening = asyncio.gather(*(pupil.open(LESSON, scripts) for pupil in pupils))
        loaded = {"all open lesson 2 at once": await timed_clicks(page, opening)}
        working = asyncio.gather(*(work(pupil, 15) for pupil in pupils))
        loaded["work"] = await timed_clicks(page, working)
        before = memory(server)
        wandering = asyncio.gather(*map(wander, pupils))
        most = asyncio.create_task(most_memory(server, wandering))
        loaded[f"go through {pages} pages"] = await timed_clicks(page, wandering)
        await asyncio.to_thread(server.wait_for_kernels, KERNELS)
        after, most = memory(server), await most
        await asyncio.gather(*(draw_a_chart(pupil, scripts) for pupil in pupils))
        await asyncio.to_thread(server.wait_for_kernels, KERNELS)
        charted = memory(server)
    rows = [("A lone pupil's click, 95th percentile", f"{lone:.0f} ms")]
    for doing, click in loaded.items():
        figure = f"{click:.0f} ms, {click / lone:.1f} times"
        rows.append((f"The same while the others {doing}", figure))
    held = {"with the class on lesson 2": before, "at most": most, f"after {pages} pages": after}
    for when, size in (held | {"once they have all drawn a chart": charted}).items():
        rows.append((f"Server and kernels, {when}", f"{size:.0f} MB"))
    return rows


async def scripts_of(server):
    async with real_pupil(server) as (_, scripts):
        return scripts


def rushes(runs):
    """Rows for the start of a lesson. Every run has a new server."""
    with tempfile.TemporaryDirectory() as folder, closing(stock_voila(Path(folder))) as stock:
        peer, lost, peer_memory = asyncio.run(rush(stock, asyncio.run(scripts_of(stock))))
        # With a kernel that lost the race for its ports, it never finishes stopping.
        stock.kill()
    with closing(whist_serve()) as server:
        scripts = asyncio.run(scripts_of(server))
    results = []
    for _ in range(runs):
        with class_server() as server:
            results.append((warm_up(server), *asyncio.run(rush(server, scripts))))
    warm, last, failures, _ = zip(*results, strict=True)
    shares = (f"{s:.1f} s, {s / peer:.2f} of stock's" for s in (median(last), max(last)))
    return [
        ("Stock Voilà: the last pupil has lesson 2", f"{peer:.1f} s"),
        ("Stock Voilà: failures, memory", f"{lost} of {CLASS_SIZE}, {peer_memory:.0f} MB"),
        ("Ready for a class, from the command (slowest run)", f"{max(warm):.0f} s"),
        (f"The last pupil has lesson 2 (median of {runs} runs)", next(shares)),
        ("The same (slowest run)", next(shares)),
        ("Failures", f"{sum(failures)} of {runs * CLASS_SIZE}"),
    ]


def main(arguments=()):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=10, help="rushes; 0 leaves that part out")
    parser.add_argument("--pages", type=int, default=10, help="for each pupil; 0 leaves it out")
    parser.add_argument("--stay", type=float, default=15, help="seconds spent on each page")
    options = parser.parse_args(arguments)
    random.seed(1)
    rows = rushes(options.runs) if options.runs else []
    if options.pages:
        with class_server() as server:
            warm_up(server)
            rows += asyncio.run(lesson_hour(server, options.pages, options.stay))
    print("| Thirty pupils | Measured |\n|---|---|")
    for row in rows:
        print(f"| {' | '.join(row)} |")


if __name__ == "__main__":
    main(None)
