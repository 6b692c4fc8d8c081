"""One download for every class, and a page that is open while the school is upgraded."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

from tests.browser.chromium import wait_for_lesson
from tests.browser.servers import wait_until
from tests.browser.steps import choose, table_of
from tests.browser.tables import turn_to
from tests.course.own_lessons import IMPORTS, exercise
from tests.lessons.answer_key import right_choices

pytestmark = pytest.mark.long

LESSON = "02-following-suit"
EXERCISE = "follow-a-spade"
UPDATE = """async () => {
  const taken = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
  document.dispatchEvent(new Event("visibilitychange"));
  await taken;
}"""


def test_an_old_page_loses_no_work_and_its_next_page_is_the_new_build(own_school, page):
    page.watch.allow("502", "WebSocket")
    teacher = own_school.teacher("Ms Oak")
    oak, elm = teacher.make_class("Oak", "Ada"), teacher.make_class("Elm")
    page.goto(own_school.cards(oak)["Ada"].link)
    expect(page.locator(".class-strip")).to_contain_text("Ada")
    expect(page.locator("#site-kept")).to_contain_text("no internet")
    old = page.locator("html").get_attribute("data-build")
    script = page.locator('[src$="/site.js"]').get_attribute("src")
    # A request that is under way as the server stops is cut short.
    page.watch.allow("status of 500")
    own_school.server.stop()

    # Another class's pages, which this device has never asked for, need nothing from the server.
    other = page.context.new_page()
    other.goto(f"{own_school.url}c/{elm}/{LESSON}.html?view=page")
    wait_for_lesson(other).goto(f"{own_school.url}c/{elm}/whist/handouts/answers-2.html?seed=7")
    other.get_by_role("heading", name="Answer key 2").wait_for()
    other.evaluate("() => { window.print = () => (window.printed = true); }")
    other.get_by_role("button", name="Print").click()
    assert other.evaluate("window.printed")
    other.goto(f"{own_school.url}c/{elm}/voila/tree")
    expect(other.locator(".course-hero")).to_be_visible()
    other.close()

    page.goto(f"{own_school.url}c/{oak}/voila/render/{LESSON}.ipynb?from=week#{EXERCISE}")
    assert page.url.endswith(f"/{LESSON}.html?from=week#{EXERCISE}")
    table = turn_to(wait_for_lesson(page), EXERCISE)
    for lesson in own_school.lessons.glob("0*.ipynb"):
        lesson.unlink()
    # A lesson's code is among the scripts, so this moves them to another folder.
    cells = [new_markdown_cell("# A new lesson"), new_code_cell(f"{IMPORTS}\n{exercise('new')}")]
    new = new_notebook(cells=cells, metadata={"whist": {"show_code": True}})
    nbformat.write(new, own_school.lessons / "01-new.ipynb")
    own_school.server.start()
    assert own_school.visitor().ask("GET", script).status == 200
    choose(table, right_choices(EXERCISE), lambda button: button.click())
    expect(table_of(page).get_by_role("status")).to_contain_text("Yes.")
    assert page.locator("html").get_attribute("data-build") == old

    def answers():
        return teacher.ask("GET", f"/c/{oak}/whist/board/answers.csv").body.count(EXERCISE.encode())

    wait_until(answers, what="the answer to arrive")
    page.evaluate(UPDATE)
    with page.expect_response("**/whist/class/work"):
        page.get_by_role("link", name="All lessons").first.click()
    expect(page.get_by_role("link", name="A new lesson", exact=True)).to_be_visible()
    assert page.locator('[src$="/site.js"]').get_attribute("src") != script
    assert answers() == 1
