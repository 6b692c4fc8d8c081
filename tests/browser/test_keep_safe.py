"""Safari deletes a site's storage after a week away, so it leads the pupil to keep their work."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.progress_dialog import record
from tests.browser.steps import button, table_of
from tests.browser.tables import PHONE, turn_to_end

SAFARI = "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });"
OFFER = "Keep your work safe"


def answer(page, open_lesson):
    open_lesson("02-following-suit", "#follow-a-spade", page=page)
    button(table_of(page), "jack of spades").tap()
    expect(table_of(page).get_by_role("status")).to_contain_text("Yes.")


def test_safari_offers_a_file_and_the_home_screen_once_there_is_work(
    new_page, tutorial, open_lesson, axe
):
    page = new_page(**PHONE)
    page.add_init_script(SAFARI)
    offer = page.get_by_role("button", name=OFFER)
    page.goto(tutorial)
    expect(page.get_by_text("First lesson: Tricks")).to_be_visible()
    expect(offer).to_have_count(0)

    answer(page, open_lesson)
    expect(offer).to_have_count(0)
    turn_to_end(page)
    expect(offer).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="All lessons").first.tap()
    expect(page.locator(".course-hero")).to_be_visible()
    offer.press("Enter")
    expect(page.get_by_role("dialog").get_by_text("Add to Home Screen")).to_be_visible()
    axe(page)
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save to a file").press("Enter")
    assert json.loads(saving.value.path().read_bytes())["attempts"] == record(page)["attempts"]


@pytest.mark.parametrize("browser_is", ["", f"{SAFARI} navigator.standalone = true;"])
def test_another_browser_or_the_home_screen_has_no_offer(new_page, open_lesson, browser_is):
    page = new_page(**PHONE)
    page.add_init_script(browser_is)
    answer(page, open_lesson)
    turn_to_end(page)
    expect(page.locator("#lesson-done")).to_be_visible()
    expect(page.get_by_role("button", name=OFFER)).to_have_count(0)
