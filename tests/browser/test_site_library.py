"""Python's standard library follows in the background, and only code that opens it waits."""

import pytest
from playwright.sync_api import expect

from tests.benchmarks.targets.site_download import TARGET_MB, bytes_for_a_game
from tests.browser.chromium import in_the_site, wait_for_lesson
from tests.browser.servers import SITE_PATH, wait_until
from tests.browser.test_site_editor import LESSON, box, run
from tests.lessons.course import COURSE

pytestmark = in_the_site

LIBRARY = "**/library.bin"
IMPORTS = "import calendar, sqlite3\nprint(calendar.month_name[3], 'é'.encode('cp437'))"
PRINTED = r"March b'\x82'"


def hold_library(page):
    """Gives the requests for it, which have had no answer."""
    held = []
    page.context.route(LIBRARY, lambda route: held.append(route))
    return held


def test_a_first_whole_game_needs_no_library_and_is_within_its_download(page, tutorial, site):
    root = site.files.parents[SITE_PATH.count("/")]
    assert 5 < bytes_for_a_game(page, root) / 1e6 <= TARGET_MB


def test_every_lesson_opens_without_the_library(page, open_lesson):
    hold_library(page)
    open_lesson(COURSE[0].file)
    for lesson in COURSE[1:]:
        page.get_by_role("link", name="All lessons").first.click()
        name = lesson.file.removesuffix(".ipynb")
        links = ".course-lessons" if lesson.is_on_path else ".course-side"
        page.locator(f'{links} a[href*="{name}"]').first.dispatch_event("click")
        page.wait_for_selector(f"[data-file^='{name}']")
        wait_for_lesson(page)


def test_a_students_import_waits_for_the_library(page, open_lesson):
    held = hold_library(page)
    run(open_lesson(LESSON, "#your-own-player"), IMPORTS)
    wait_until(lambda: page.evaluate("true") and len(held) == 2, what="the import to ask for it")
    held[-1].continue_()
    expect(box(page)).to_contain_text(PRINTED)


def test_a_library_that_came_in_the_background_outlasts_the_connection(page, open_lesson):
    with page.context.expect_event("requestfinished", lambda sent: "library.bin" in sent.url):
        open_lesson(LESSON, "#your-own-player")
    held = hold_library(page)
    run(page, IMPORTS)
    expect(box(page)).to_contain_text(PRINTED)
    assert not held


@pytest.mark.parametrize(
    "refuse", [lambda route: route.abort(), lambda route: route.fulfill(body="Filtered")]
)
def test_a_blocked_library_is_named_only_to_code_that_needs_it(page, open_lesson, refuse):
    page.watch.allow("library.bin")
    page.context.route(LIBRARY, refuse)
    run(open_lesson(LESSON, "#your-own-player"), "print(6 * 7)")
    expect(box(page)).to_contain_text("42")
    run(page, IMPORTS)
    expect(page.get_by_role("alert").filter(has_text="library.bin")).to_be_visible()
    page.context.unroute(LIBRARY)
    page.get_by_role("button", name="Try again").click()
    run(wait_for_lesson(page), IMPORTS)
    expect(box(page)).to_contain_text(PRINTED)
