"""A lesson that a teacher saved with slips in it."""

from playwright.sync_api import expect

from tests.browser.chromium import wait_for_lesson
from tests.browser.tables import turn_to, turn_to_end
from tests.course.own_lessons import IMPORTS, exercise, write_lesson


def test_a_copied_cell_is_not_done_unanswered_and_a_typo_does_not_stop_the_finish(
    serve, open_lesson, page, tmp_path
):
    typo = exercise("two", ', trump="clubs"')
    write_lesson(tmp_path / "mine.ipynb", IMPORTS, exercise("one"), typo, exercise("one"))
    page.watch.allow("Did you mean trumps?")
    open_lesson("mine", base=serve(tmp_path).url)
    expect(turn_to_end(page)).to_have_text("No stars yet.")
    first, copy = page.locator(".whist").all()
    turn_to(page, "one").get_by_role("button", name="Owl").click()
    expect(turn_to_end(page)).to_contain_text("You have three stars.")

    page.reload()
    wait_for_lesson(page)
    expect(first.locator(".whist-done")).to_have_count(1)
    expect(copy.locator(".whist-done")).to_have_count(0)
    turn_to(page, "step-3")
    copy.get_by_role("button", name="Owl").click()
    expect(copy.get_by_role("status")).to_contain_text("Yes.")
    page.get_by_role("link", name="All lessons").click()
    expect(page.get_by_role("listitem")).to_contain_text("Finished")
