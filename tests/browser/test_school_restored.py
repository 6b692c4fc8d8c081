"""A school that goes back to a backup, as a pupil and her teacher meet it."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.board_steps import PUPIL_ROWS, accept, press
from tests.browser.chromium import wait_for_lesson
from tests.browser.steps import choose, table_of
from tests.browser.tables import PHONE, turn_to
from tests.lessons.answer_key import right_choices

pytestmark = pytest.mark.long
EXERCISE = "follow-a-spade"


def restore(school, backup):
    """The site is kept, to spare building it again."""
    school.server.stop()
    shutil.rmtree(school.folder / "classes")
    shutil.copytree(backup, school.folder, dirs_exist_ok=True)
    school.server.start()


def test_work_since_the_backup_comes_back_with_her_new_card(own_school, new_page, tmp_path):
    id = own_school.teacher("Ms Oak").make_class("Oak", "Ada")
    own_school.command("backup", tmp_path / "backup")
    ada, old_card = new_page(**PHONE), own_school.cards(id)["Ada"]
    # A post that meets the server as it stops, or while it is down, fails and is sent again.
    ada.watch.allow("410", "status of 500", "502", "WebSocket")
    ada.goto(old_card.link)
    expect(ada.locator(".class-strip strong")).to_have_text("Ada")
    press(ada, "Learn")
    choose(turn_to(wait_for_lesson(ada), EXERCISE), right_choices(EXERCISE), lambda c: c.click())
    expect(table_of(ada).get_by_role("status")).to_contain_text("Yes.")

    restore(own_school, tmp_path / "backup")
    assert "every sign-in card is cancelled" in own_school.server.output
    teacher = new_page()
    accept(teacher, own_school.invite("Ms Oak", "--again"))
    press(teacher, "Open the board")
    expect(teacher.get_by_text("print new cards")).to_be_visible()
    expect(teacher.locator(PUPIL_ROWS, has_text="Ada")).not_to_contain_text("1 of 1")
    ada.reload()
    expect(ada.locator(".class-strip")).not_to_contain_text("Ada")

    ada.goto(own_school.cards(id)["Ada"].link)
    ada.get_by_label("Yes, keep it").check()
    press(ada, "Sign in")
    expect(ada.locator(".class-strip strong")).to_have_text("Ada")
    expect(teacher.locator(PUPIL_ROWS, has_text="Ada")).to_contain_text("1 of 1")
