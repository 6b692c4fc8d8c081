"""A deal as a link: made in one host, and opened in the other."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import in_every_host, wait_for_lesson
from tests.browser.servers import lesson_url
from tests.browser.steps import expect_step, table_of

LESSON = "07-worked-deals"


def pasted(page):
    page.evaluate(
        "document.body.prepend(Object.assign(document.createElement('input'), {id: 'to'}))"
    )
    page.locator("#to").press("ControlOrMeta+V")
    return page.locator("#to").input_value()


@pytest.mark.long
@in_every_host
def test_a_link_made_in_one_host_opens_in_the_other(
    host, tutorial, site, voila, open_lesson, new_page, axe
):
    sender = open_lesson(LESSON, "?deal=small-trump&token=secret")
    table_of(sender).get_by_role("button", name="Share").click()
    expect(table_of(sender)).to_contain_text("so it cannot be sent home.")
    expect(table_of(sender).get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    table_of(sender).get_by_role("button", name="Copy the link").click()
    expect(table_of(sender).get_by_role("status")).to_contain_text("Copied")
    axe(sender, ".lesson-current .whist")
    address, _, link = pasted(sender).partition("#")
    assert address == lesson_url(tutorial, LESSON)

    other = voila if host == "site" else site
    page = open_lesson(LESSON, f"#{link}).", base=other.url, page=new_page())
    table, title = table_of(page), "Sent to you: “A small trump beats an ace”"
    expect(table).to_contain_text(title)
    assert "the sender's words" in table.evaluate("table => table.inWords()")

    table.get_by_role("button", name="Next", exact=True).click()
    expect(table).to_contain_text("Fox leads the A♥")
    expect(page.locator("footer")).to_be_hidden()

    table.get_by_role("button", name="Close this deal").click()
    expect(page).to_have_url(f"{lesson_url(other.url, LESSON)}#worked-deals")
    expect(table).to_contain_text("Choose a deal")
    page.go_back()
    expect(table).to_contain_text(title)
    page.reload()
    expect(table_of(wait_for_lesson(page))).to_contain_text(title)

    page.evaluate("location.hash = 'step-2'")
    expect_step(page, 2)
    page.evaluate("location.hash = 'deal=1.' + 'A'.repeat(1_500_000)")
    expect(table).to_contain_text("too long to open")
    page.evaluate("link => location.hash = link", link.replace("=", "%3D"))
    expect(table).to_contain_text(title)
