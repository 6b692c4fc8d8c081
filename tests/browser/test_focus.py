"""The keyboard's focus stays on something that can be seen and used."""

from playwright.sync_api import expect

from tests.browser.steps import button, choose, table_of


def test_after_try_again_the_focus_is_on_a_card_once_a_robot_has_led(page, open_lesson):
    table = table_of(open_lesson("02-following-suit", "#keep-the-right-card"))
    again = button(table, "Try again")
    for _ in range(2):
        choose(table, ["ten of hearts", "ace of clubs"], lambda card: card.press("Enter"))
        expect(again).to_be_focused()
        page.keyboard.press("Enter")
        expect(table.locator("button.whist-card:focus")).to_be_enabled()


def test_the_settings_close_at_escape_and_when_the_focus_leaves_them(page, open_lesson):
    table = table_of(open_lesson("02-following-suit", "#follow-a-spade"))
    opener, panel = button(table, "Table settings"), table.locator(".whist-settings")
    opener.press("Enter")
    button(panel, "four$").press("Enter")
    page.keyboard.press("Escape")
    expect(panel).to_be_hidden()
    expect(opener).to_be_focused()

    opener.press("Enter")
    panel.get_by_role("button").last.press("Tab")
    expect(panel).to_be_hidden()
    expect(table.locator("button:focus")).to_be_visible()


def test_escape_closes_the_settings_before_it_ends_a_slideshow(page, open_lesson):
    table = table_of(open_lesson("02-following-suit", "#follow-a-spade"))
    slideshow = page.locator("#lesson-show")
    slideshow.click()
    button(table, "Table settings").press("Enter")
    page.keyboard.press("Escape")
    expect(table.locator(".whist-settings")).to_be_hidden()
    expect(slideshow).to_have_text("Leave full screen")
