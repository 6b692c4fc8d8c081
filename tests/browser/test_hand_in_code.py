"""A student's code, from a box in the site to the teacher's board."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.board_steps import press
from tests.browser.chromium import in_the_site
from tests.browser.steps import step_of
from tests.classroom.pupils import Caller

pytestmark = [in_the_site, pytest.mark.long]

MINE = "def mine(view):\n    # <b>Sam Brown</b> ♥\n    return thrifty(view)\n"


def test_code_typed_in_the_site_is_read_on_the_board_and_undone(
    page, open_lesson, server, tmp_path, axe
):
    open_lesson("11-write-a-player", "#your-own-player")
    step_of(page).locator(".site-code").last.get_by_role("textbox").fill(MINE)
    page.get_by_role("button", name="Progress").click()
    press(page, "Hand in homework")
    page.get_by_label("Your name").fill("Sam B")
    with page.expect_download() as download:
        press(page, "Make my file")
    expect(page.locator("#site-hand-in")).to_contain_text("your code from “11. Write a player”")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    [lesson] = json.loads(file.read_bytes())["code"]
    assert [cell["source"] for cell in lesson["cells"] if cell["changed"]] == [MINE]
    assert any("def thrifty" in cell["source"] for cell in lesson["cells"])

    teacher = Caller(server)
    teacher.board("list", "PUT", {"names": ["Sam B"]})
    page.goto(f"{server.url}whist/board/homework?key={teacher.key}")
    page.locator("#board-choose").set_input_files(file)
    press(page, "Add 1 file to the records")
    expect(page.locator("#board-files")).to_contain_text("Code added")
    page.get_by_role("button", name="Read Sam B's code").click()
    assert page.locator("#class-screen pre").first.text_content() == MINE
    axe(page)

    press(page, "Hide names")
    expect(page.locator("body")).not_to_contain_text("Sam")
    press(page, "Show names")
    page.get_by_role("button", name="Undo Sam B's file").click()
    press(page, "Yes, undo it")
    expect(page.locator("#class-screen")).to_contain_text("None yet.")


def test_the_site_does_not_publish_the_teachers_notebook(site, host):
    pages = [path.read_text("utf-8") for path in site.files.rglob("*.html")]
    assert pages and not any("Mark the rules" in page for page in pages)
    assert not list(site.files.rglob("*.ipynb"))
