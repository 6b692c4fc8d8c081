"""A kernel sends a table its code, which must still share the page's store of progress."""

from playwright.sync_api import expect

from tests.browser.chromium import under_voila
from tests.browser.progress_dialog import record
from tests.browser.steps import table_of


@under_voila
def test_with_storage_blocked_the_page_still_has_the_tables_answer(page, open_lesson):
    page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw 1; } })")
    table = table_of(open_lesson("02-following-suit", "#follow-a-spade"))
    table.get_by_role("button", name="jack of spades").click()
    expect(table).to_contain_text("Done")
    assert list(record(page)["attempts"]) == ["follow-a-spade"]
