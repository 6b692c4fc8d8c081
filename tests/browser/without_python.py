"""Working the site's lessons while a filter blocks Python."""

from playwright.sync_api import Locator, expect

from tests.browser.servers import lesson_url
from tests.browser.steps import expect_step, solve, step_link
from tests.browser.tables import hurry
from tests.site.test_prepared_replies import activities_of
from whist_core.activities.exercises.short_hands import FreeHand


def block_python(page):
    page.context.route("**/*.bin", lambda route: route.fulfill(status=403, body="Filtered"))


def turn_to_cell(page, number):
    step = page.locator(f'.lesson-step:has(.lesson-widget[data-cell="{number}"])')
    place = step.get_attribute("aria-label").split()[1]
    step_link(page, place).click()
    expect_step(page, place)


def failed_steps(page, base, lesson):
    """Solves each step with fixed cards, and gives for each the failure, or None."""
    block_python(page)
    hurry(page)
    page.goto(lesson_url(base, lesson.file.removesuffix(".ipynb")))
    failures = []
    for number, activities in activities_of(lesson).items():
        for activity in (one for one in activities if not isinstance(one, FreeHand)):
            try:
                turn_to_cell(page, number)
                solve(page, activity, Locator.click)
                expect(page.get_by_role("alert")).to_have_count(0)
                failures.append(None)
            except AssertionError as failure:
                failures.append(failure)
    return failures
