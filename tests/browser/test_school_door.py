import pytest
from playwright.sync_api import expect

from tests.browser.board_steps import accept

pytestmark = pytest.mark.long


def test_a_tick_lets_pupils_type_their_code_and_the_board_has_no_key(school, page):
    id = school.teacher("Ms Birch").make_class("Birch", "Ada")
    board = f"{school.url}c/{id}/whist/board"
    typed = {"nickname": "Ada", "code": school.cards(id)["Ada"].code}

    def typing():
        return school.visitor().ask("POST", f"/c/{id}/whist/class/carry-on", typed).status

    accept(page, school.invite("Ms Birch", "--again"))
    page.goto(f"{board}/list")
    tick = page.get_by_label("Let pupils type their secret code")
    tick.check()
    expect(page.locator("#board-closed-said")).to_contain_text("code: on")
    assert typing() == 200
    page.reload()
    expect(tick).to_be_checked()
    tick.uncheck()
    expect(page.locator("#board-closed-said")).to_contain_text("code: off")
    assert typing() == 403

    page.goto(board)
    page.get_by_role("button", name="Manage").click()
    expect(page.get_by_role("button", name="Delete every pupil")).to_be_visible()
    expect(page.locator("#class-screen")).not_to_contain_text("key")
