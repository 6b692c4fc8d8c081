"""Lessons 8 and 10 in a browser, beside a one-chart notebook in stock Voilà.

The peer has a button and a plain pyplot bar chart, with matplotlib already loaded. Times are by the
clock, and a chart's runs from the click until it is painted.
"""

import argparse
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from statistics import median

import nbformat
import psutil
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch, wait_for_lesson
from tests.browser.servers import Server, free_port, wait_until, whist_serve

PEER = """
import ipywidgets
out, button = ipywidgets.Output(), ipywidgets.Button(description="Draw")
heights = [3, 1, 4, 2]

def draw(_=None):
    import matplotlib.pyplot as plt
    heights[0] += 1
    plt.bar(list("abcd"), heights)
    plt.show()

button.on_click(out.capture(clear_output=True, wait=True)(draw))
display(button, out)
"""
NOTEBOOKS = {"one-chart": [PEER, "draw()"]}
CLICK_TO_CHART = """async (button) => {
  const within = button.closest(".whist") ?? document.body;
  const images = () => [...within.querySelectorAll("img[src^='data:']")];
  const before = images().map((image) => image.src);
  const drawn = new Promise((done) => new MutationObserver(() => {
    const image = images().find(({ src }) => !before.includes(src));
    if (image) done(image);
  }).observe(within, { subtree: true, childList: true, attributeFilter: ["src"] }));
  button.scrollIntoView();
  const started = performance.now();
  button.click();
  await (await drawn).decode();
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return (performance.now() - started) / 1000;
}"""
STOCK_READY, STOCK_LATER = "stock ready", "stock later"
READING_MS = 2000


def stock_voila(folder):
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    for name, cells in NOTEBOOKS.items():
        notebook = new_notebook(cells=[*map(new_code_cell, cells)], metadata={"kernelspec": kernel})
        nbformat.write(notebook, folder / f"{name}.ipynb")
    command = [sys.executable, "-m", "voila", folder, "--no-browser", "--Voila.ip=127.0.0.1"]
    return Server([*command, "--port", free_port()])


def chart_seconds(within, button):
    return within.get_by_role("button", name=button, exact=True).evaluate(CLICK_TO_CHART)


def is_idle(server):
    try:
        return all(kernel.cpu_percent(0.5) < 5 for kernel in server.kernels()[-1:])
    except psutil.NoSuchProcess:
        return False


def visit(page, server, name, ready):
    """Seconds until a notebook is ready to click, starting once no kernel is starting."""
    page.goto("about:blank")
    wait_until(lambda: is_idle(server))
    started = time.perf_counter()
    page.goto(f"{server.url}voila/render/{name}.ipynb", wait_until="commit")
    ready(page)
    return time.perf_counter() - started


def time_stock(page, server):
    def button(page):
        page.get_by_role("button", name="Draw").wait_for()

    def chart(page):
        button(page)
        page.locator("img[src^='data:']").wait_for()

    yield STOCK_READY, visit(page, server, "one-chart", chart)
    for _ in range(3):
        yield STOCK_LATER, chart_seconds(page, "Draw")


def table_at(page, place):
    """Opens the step that has the lesson's table of this place. Some steps have none."""
    table = page.locator(".whist").nth(place)
    table.evaluate("table => (location.hash = table.closest('[data-exercise]').dataset.exercise)")
    return table


def time_strategy(page, server):
    yield "ready 8", visit(page, server, "08-strategy", wait_for_lesson)
    for place in range(4):
        table = table_at(page, place)
        table.locator('[data-style="tile"]').first.click()
        page.wait_for_timeout(0 if place else READING_MS)
        yield f"later 8 {place}" if place else "first 8", chart_seconds(table, "See the evidence")


def time_chances(page, server):
    yield "ready 10", visit(page, server, "10-chances", wait_for_lesson)
    for place in range(page.locator(".whist").count()):
        table = table_at(page, place)
        table.locator('[data-style="tile"], [data-style="primary"]').first.click()
        page.wait_for_timeout(0 if place else READING_MS)
        # Ten games may have no dog in them, and so no chart.
        run = table.get_by_role("button", name=" 100" if place == 3 else " 10").first
        yield f"later 10 {place}" if place else "first 10", run.evaluate(CLICK_TO_CHART)
        table.get_by_text("Working…").wait_for(state="detached")
        if place > 1:
            long_run = table.get_by_role("button", name="See ")
            yield f"later 10 {place} long", long_run.evaluate(CLICK_TO_CHART)


def measure(rounds):
    """Medians. The first round only fills the caches."""
    seconds = defaultdict(list)
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(stock_voila(Path(folder))) as stock,
        closing(whist_serve()) as ours,
        sync_playwright() as playwright,
    ):
        page = launch(playwright).new_page(reduced_motion="reduce")
        page.set_default_timeout(120_000)
        for _ in range(rounds + 1):
            for timer, server in (time_stock, stock), (time_strategy, ours), (time_chances, ours):
                for name, taken in timer(page, server):
                    seconds[name].append(taken)
    return {name: median(all_[len(all_) // (rounds + 1) :]) for name, all_ in seconds.items()}


def main(rounds=5):
    seconds = measure(rounds)
    print("| What | Ours | Stock Voilà | Ratio |\n|---|---|---|---|")
    for lesson in (8, 10):
        first = seconds[f"first {lesson}"]
        later = max(taken for name, taken in seconds.items() if name.startswith(f"later {lesson}"))
        for what, ours, peer in [
            ("ready to click", seconds[f"ready {lesson}"], STOCK_READY),
            ("first chart", first, STOCK_LATER),
            ("slowest later chart", later, STOCK_LATER),
        ]:
            figures = f"{ours:.2f} s | {seconds[peer]:.2f} s | {ours / seconds[peer]:.2f}"
            print(f"| Lesson {lesson}, {what} | {figures} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--rounds", type=int, default=5)
    main(parser.parse_args().rounds)
