"""Next puzzle in both hosts, beside a plain click at the same table: Try again."""

import shutil
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from tests.activities.puzzles.pupil import entry_of, fail_it, visit
from tests.browser.chromium import launch, wait_for_lesson
from tests.browser.servers import SITE_PATH, file_server, lesson_url, whist_serve, whist_site
from tests.browser.tables import hurry
from whist_core.course.lessons import LESSONS

PUZZLES = 20
# The page times itself, from each click to the frame after the new scene is drawn.
PLAY = """async (wrongMoves) => {
  const table = document.querySelector(".whist"), frame = () => new Promise(requestAnimationFrame);
  async function ready(key) {
    for (;; await frame()) {
      const button = table.querySelector(`button[data-key="${key}"]:not([aria-disabled])`);
      if (button && !table.hasAttribute("aria-busy")) return button;
    }
  }
  async function timed(key) {
    const button = await ready(key);
    await new Promise((resolve) => setTimeout(resolve, 100));
    const drawn = new Promise((go) => table.addEventListener("whist-drawn", go, { once: true }));
    const started = performance.now();
    button.click();
    await drawn;
    await frame();
    return performance.now() - started;
  }
  const times = [];
  for (const move of wrongMoves) {
    const next = await timed("next-puzzle");
    (await ready(move)).click();
    await ready("next-puzzle");
    times.push([next, await timed("again")]);
    (await ready(move)).click();
  }
  return times;
}"""


def wrong_moves():
    screen = visit()
    for _ in range(PUZZLES):
        yield str(entry_of(screen.press("next-puzzle")).natural)
        fail_it(screen)


def ratio(times):
    return median(one for one, _ in times) / median(other for _, other in times)


def row(browser, name, server):
    with browser.new_context(viewport={"width": 360, "height": 640}) as context:
        page = context.new_page()
        hurry(page)
        page.goto(lesson_url(server.url, "puzzles"), timeout=120_000)
        times = wait_for_lesson(page).evaluate(PLAY, list(wrong_moves()))
    rng = Random(1)
    low, *_, high = quantiles([ratio(rng.choices(times, k=PUZZLES)) for _ in range(1000)], n=40)
    medians = " | ".join(f"{median(each):.0f} ms" for each in zip(*times, strict=True))
    return f"| {name} | {medians} | {ratio(times):.2f} ({low:.2f} to {high:.2f}) |"


def main():
    with tempfile.TemporaryDirectory() as root, sync_playwright() as playwright:
        lessons = Path(root) / "lessons"
        shutil.copytree(LESSONS / "puzzles", lessons / "puzzles")
        shutil.copy(LESSONS / "puzzles.ipynb", lessons)
        whist_site(Path(root) / SITE_PATH, "--lessons", lessons)
        with closing(whist_serve(lessons)) as voila, closing(file_server(root)) as site:
            browser = launch(playwright)
            print(f"| Median of {PUZZLES} | Next puzzle | Try again | Ratio |\n|---|---|---|---|")
            print(row(browser, "`whist serve`", voila))
            print(row(browser, "The site", site))
