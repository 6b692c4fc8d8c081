"""Wrong turns that would give a pupil's work to nobody, or to somebody else."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.long
LESSON = "02-following-suit.html"


@pytest.fixture(scope="module")
def teacher(school):
    return school.teacher("Ms Holly")


@pytest.fixture
def id(teacher):
    return teacher.make_class("Larch", "Ada", "Ben")


@pytest.fixture
def adas_page(school, id, new_page):
    page = new_page()
    page.context.add_init_script("window.Worker = class { terminate() {} }")
    page.goto(school.cards(id)["Ada"].link)
    expect(page.locator(".class-strip")).to_contain_text("You are Ada")
    return page


def test_a_lesson_opened_at_the_schools_bare_address_is_done_in_the_pupils_class(
    school, id, adas_page
):
    adas_page.goto(school.url)
    adas_page.locator("#course-learn").click()
    expect(adas_page.locator(".class-strip")).to_contain_text("You are Ada")
    assert adas_page.url.startswith(f"{school.url}c/{id}/{LESSON}")

    adas_page.goto(f"{school.url}{LESSON}#step-3", wait_until="commit")
    expect(adas_page).to_have_url(f"{school.url}c/{id}/{LESSON}#step-3")


def test_a_pupil_who_has_scanned_their_card_cannot_slip_back_to_the_last_pupil(
    school, id, adas_page
):
    adas_page.goto(school.cards(id)["Ben"].link)
    dialog = adas_page.get_by_role("dialog", name="Whose device is this?")
    expect(dialog).to_be_visible()
    expect(dialog.get_by_role("button", name="Close")).to_be_hidden()
    dialog.get_by_role("heading").click()
    adas_page.keyboard.press("Escape")
    dialog.get_by_role("button", name="No, other people use it").click()
    expect(adas_page.locator(".class-strip")).to_contain_text("You are Ben")


def test_the_homework_page_says_that_answers_need_no_file(teacher, id):
    assert b"arrive by themselves" in teacher.ask("GET", f"/c/{id}/whist/board/homework").body


def test_work_done_at_the_bare_address_is_offered_at_the_first_scan(school, id, new_page):
    page = new_page()
    page.context.add_init_script("window.Worker = class { terminate() {} }")
    page.goto(school.url)
    page.evaluate("whistProgress.addAttempt('beat-the-jack', {right: true})")
    page.goto(school.cards(id)["Ada"].link)
    page.get_by_label("Yes, keep it").check()
    with page.expect_response(lambda one: "beat-the" in (one.request.post_data or "")) as sent:
        page.get_by_role("dialog").get_by_role("button", name="Sign in").click()
    assert sent.value.ok
