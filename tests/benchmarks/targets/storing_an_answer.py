"""What one answer costs a browser that holds a year's record, beside one that is new.

A signed-in pupil has lesson 2 open under `whist serve --class`, and the course page in a second
tab. The cost is the CPU time of both pages' main threads, from storing each answer until the class
has acknowledged it and the other tab has heard. It is a mean over enough answers to fill the
journal once, given in the two browsers at the same time and within the class's limit on posts.
The year is 4,800 answers, nearly all that a class keeps for a pupil, with 500 at the exercise that
is answered, and 200 kept items.
"""

import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.benchmarks.targets import Figure
from tests.browser.board_steps import enter
from tests.browser.chromium import Watch, launch, wait_for_lesson
from tests.browser.servers import lesson_url, whist_serve
from tests.classroom.pupils import GAME, miss, right
from whist_core.course.lessons import LESSONS, lessons_in
from whist_core.teaching.progress import FORMAT

WARM_UP, ANSWERS, YEAR, AT_ONE_EXERCISE, KEPT = 10, 120, 4800, 500, 200
EXERCISE = "practice-trumps"
# Gives `posted` the status of each post of answers. Kept items go last, and then all `isSent`.
WATCH_POSTS = """(lastKept) => {
  const send = fetch;
  window.fetch = (address, options) => send(address, options).then((reply) => {
    if (options?.body?.includes('"exercise"')) window.posted?.(reply.status);
    if (options?.body?.includes(lastKept)) window.isSent ||= reply.ok;
    return reply;
  });
}"""
START_ANSWERING = """([exercise, times]) => void (window.answering = (async () => {
  while (times--) {
    const status = new Promise((resolve) => (window.posted = resolve));
    whistProgress.addAttempt(exercise, { right: true, first: true, tests: ["ace-low"] });
    if ((await status) !== 200) throw new Error("The class refused an answer.");
    await new Promise((resolve) => setTimeout(resolve, 220));
  }
})())"""


def years_record():
    ids = [exercise.id for lesson in lessons_in(LESSONS) for exercise in lesson.exercises]
    spread = [ids[n % len(ids)] for n in range(YEAR - AT_ONE_EXERCISE)]
    attempts = {}
    for n, exercise in enumerate(spread + [EXERCISE] * AT_ONE_EXERCISE):
        attempt = (right if n % 7 else miss)(exercise, at=n + 1_700_000_000_000, tests=["ace-low"])
        attempts.setdefault(attempt.pop("exercise"), []).append(attempt)
    kept = {
        f"knockout:game copy {n}": {"version": 2, "value": None if n else GAME} for n in range(KEPT)
    }
    return {"format": FORMAT, "attempts": attempts, "kept": kept}


def cpu_clock(page):
    """A function that gives the seconds for which the page's main thread has run."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")

    def seconds():
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")

    return seconds


def two_tabs(browser, server, nickname, record=None):
    context = Watch(browser.new_context()).context
    page = context.new_page()
    page.goto(server.url)
    enter(page, nickname)
    page.goto(lesson_url(server.url, "02-following-suit"))
    wait_for_lesson(page).evaluate(WATCH_POSTS, f"copy {KEPT - 1}")
    if record:
        page.evaluate("record => whistProgress.merge(record)", record)
        page.wait_for_function("window.isSent", polling=200)
    other = context.new_page()
    other.goto(server.url)
    return page, other


def milliseconds_an_answer(devices, times):
    """For each pair of tabs."""
    clocks = [[cpu_clock(tab) for tab in tabs] for tabs in devices]
    before = [sum(clock() for clock in pair) for pair in clocks]
    for page, _ in devices:
        page.evaluate(START_ANSWERING, [EXERCISE, times])
    latest = f"whistProgress.read().attempts['{EXERCISE}'].at(-1).id"
    for page, other in devices:
        page.evaluate("window.answering")
        other.wait_for_function(f"id => {latest} === id", arg=page.evaluate(latest), polling=200)
    after = [sum(clock() for clock in pair) for pair in clocks]
    return [1000 * (end - start) / times for start, end in zip(before, after, strict=True)]


def figures():
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(whist_serve("--class", Path(folder) / "oak.sqlite")) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        devices = two_tabs(browser, server, "Ada"), two_tabs(browser, server, "Ben", years_record())
        milliseconds_an_answer(devices, WARM_UP)
        new, old = milliseconds_an_answer(devices, ANSWERS)
    what = "Storing an answer in a browser with a year's record, beside a new one"
    yield Figure(what, old / new, 2, f"{old:.1f} ms and {new:.1f} ms")
