"""The oldest browsers that the tutorial serves, and those older still."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import under_voila
from tests.browser.floor import FEATURES, node
from tests.browser.servers import wait_until
from tests.browser.steps import table_of
from tests.browser.tables import hurry, settled

DELETE = """({ globals, members }) => {
  for (const [owner, name] of members) {
    delete window[owner]?.[name.replace("_static", "")];
    delete window[owner]?.prototype?.[name];
  }
  for (const name of globals) delete window[name];
}"""
TOO_OLD = "This browser is too old"


@under_voila
def test_tables_work_with_all_that_the_oldest_browsers_lack_deleted(page, open_lesson):
    page.add_init_script(f"({DELETE})({node(FEATURES).stdout})")
    hurry(page)
    open_lesson("02-following-suit", "#follow-a-spade")
    assert page.evaluate("[[].toSorted, document.body.inert, window.Iterator]") == [None] * 3
    table = page.locator(".whist", has_text="Play a card that follows suit.")
    table.get_by_role("button", name="jack of spades").click()
    expect(table).to_contain_text("Done")

    table = open_lesson("06-play-a-game", "code=12").locator(".whist").first
    table.get_by_role("button", name="Deal the cards").click()
    hand = table.locator("button.whist-card:not([aria-disabled])")
    hand.first.click()
    expect(hand).to_have_count(6)
    settled(table)
    page.get_by_role("button", name="Full screen").click()
    assert page.locator("body").bounding_box() == {"x": 0, "y": 0, **page.viewport_size}
    expect(page.get_by_role("link", name="All lessons")).to_be_hidden()
    expect(page.get_by_role("button", name="Leave full screen")).to_be_visible()
    expect(table.locator(".whist-felt")).to_be_in_viewport(ratio=1)


def test_cards_follow_the_width_of_the_table_when_a_tablet_is_turned(page, open_lesson):
    table = table_of(open_lesson("02-following-suit", "#follow-a-spade"))
    card = table.locator(".whist-near .whist-card").first

    def width():
        return card.bounding_box()["width"]

    wide = width()
    assert wide >= 62
    page.set_viewport_size({"width": 320, "height": 740})
    wait_until(lambda: 44 <= width() < 62, what="the cards to shrink")
    expect(page.get_by_role("button", name="Full screen")).to_have_count(0)
    page.set_viewport_size({"width": 1100, "height": 800})
    wait_until(lambda: width() > 0.9 * wide, what="the cards to grow back")


@pytest.mark.parametrize(
    "older",
    [
        "delete AbortSignal.prototype.throwIfAborted",
        "delete window.AbortSignal",
        "Object.defineProperty(navigator, 'userAgent', { value: 'Gecko/20100101 Firefox/114.0' })",
    ],
)
def test_an_older_browser_is_told_so_and_shown_nothing_else(page, small, older):
    page.watch.allow("AbortSignal is not defined")
    page.add_init_script(older)
    for path in ("", "voila/render/01-first.ipynb"):
        page.goto(small.url + path, wait_until="commit")
        expect(page.get_by_role("heading")).to_contain_text([TOO_OLD])
        expect(page.get_by_text("Safari 15.4")).to_be_visible()
        expect(page.get_by_role("button")).to_have_count(0)
        expect(page.get_by_text("Shuffling the cards")).to_be_hidden()


def test_the_notice_is_in_the_oldest_syntax_and_spares_firefox_115(new_page, small):
    page = new_page(user_agent="Mozilla/5.0 (X11; rv:109.0) Gecko/20100101 Firefox/115.0")
    page.goto(small.url)
    expect(page.get_by_role("link", name="First steps")).to_be_visible()
    expect(page.get_by_text(TOO_OLD)).to_be_hidden()
    script = page.locator("#site-too-old + script").text_content()
    parsed = node("-e", "require('acorn').parse(process.argv[1], { ecmaVersion: 5 })", script)
    assert parsed.returncode == 0, parsed.stderr
