import pytest
from playwright.sync_api import expect

from tests.browser.board_steps import accept
from tests.browser.chromium import wait_for_lesson

pytestmark = pytest.mark.long


def test_a_teacher_makes_a_class_and_a_pupil_opens_a_lesson_with_their_card(school, new_page):
    teacher, pupil = new_page(), new_page()
    accept(teacher, school.invite("Ms Oak"))
    teacher.get_by_role("button", name="New class").click()
    teacher.get_by_label("Class name").fill("Oak")
    teacher.get_by_role("button", name="Make the class").click()
    teacher.get_by_role("link", name="Oak", exact=True).click()
    teacher.get_by_role("link", name="Pupils", exact=True).click()
    teacher.get_by_label("Paste names").fill("First name\nAda\nBen")
    teacher.get_by_role("button", name="Check the names").click()
    teacher.get_by_role("button", name="Add 2 pupils").click()
    expect(teacher.locator("#board-roll")).to_contain_text("Ada")
    teacher.get_by_role("link", name="Watch", exact=True).click()
    expect(teacher.locator("#class-screen")).to_contain_text("Ada")

    id = teacher.url.split("/")[4]
    pupil.goto(school.cards(id)["Ada"].link)
    expect(pupil.locator(".class-strip")).to_contain_text("You are Ada")
    expect(pupil.locator("#site-kept")).to_contain_text("no internet")
    pupil.goto(f"{school.url}c/{id}/voila/render/02-following-suit.ipynb")
    wait_for_lesson(pupil)
    assert pupil.reload().from_service_worker
    wait_for_lesson(pupil)
    expect(pupil.locator(".class-strip")).to_contain_text("You are Ada")
    pupil.get_by_role("button", name="Progress").click()
    expect(pupil.get_by_role("dialog")).to_contain_text("scan your card there")
