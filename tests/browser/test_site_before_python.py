"""The site answers from its prepared replies, and Python carries on from the same place."""

from playwright.sync_api import expect

from tests.browser.chromium import in_the_site, wait_for_lesson
from tests.browser.progress_dialog import record
from tests.browser.servers import ROOT, lesson_url
from tests.browser.steps import button, table_of
from tests.browser.test_site import hold_python
from tests.browser.without_python import block_python, failed_steps
from whist_core.course.lessons import lessons_in

pytestmark = in_the_site

LESSON, PICK = "02-following-suit", "follow-with-any-diamond"


def check(page, *cards):
    for name in (*cards, "Check"):
        button(table_of(page), name).click()


def tries(page):
    return [(one["right"], one["first"]) for one in record(page)["attempts"][PICK]]


def test_a_lesson_is_worked_with_python_blocked(page, tutorial):
    page.watch.allow("403")
    failures = failed_steps(page, tutorial, lessons_in(ROOT / "lessons", kernel=False)[1])
    assert len(failures) > 5
    assert not any(failures)


def test_python_carries_on_from_a_half_made_pick_and_counts_nothing_twice(page, tutorial):
    release = hold_python(page)
    page.goto(f"{lesson_url(tutorial, LESSON)}#{PICK}")
    check(page, "king of hearts")
    expect(table_of(page).get_by_role("status")).to_have_attribute("data-tone", "wrong")
    button(table_of(page), "ten of diamonds").click()
    release()
    wait_for_lesson(page)
    check(page, "eight of diamonds")
    expect(table_of(page).get_by_role("status")).to_contain_text("Yes.")
    assert tries(page) == [(False, True), (True, False)]


def test_with_no_python_a_reload_gives_no_second_first_try_and_a_new_child_has_one(page, tutorial):
    page.watch.allow("403")
    block_python(page)
    page.goto(f"{lesson_url(tutorial, LESSON)}#{PICK}")
    check(page, "king of hearts")
    page.reload()
    check(page, "ten of diamonds", "eight of diamonds")
    expect(table_of(page).get_by_role("status")).to_contain_text("Yes.")
    assert tries(page) == [(False, True), (True, False)]

    page.evaluate("whistProgress.chooseChild('another')")
    expect(table_of(page).get_by_role("status")).to_contain_text("Tap every one")
    check(page, "ten of diamonds", "eight of diamonds")
    expect(table_of(page).get_by_role("status")).to_contain_text("Yes.")
    assert tries(page) == [(True, True)]
