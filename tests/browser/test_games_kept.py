"""A game in play, among tabs, links, files and fresh starts."""

import json

from playwright.sync_api import expect

from tests.activities.game.test_lobby import saved
from tests.browser.board_steps import press
from tests.browser.chromium import in_every_host, wait_for_lesson
from tests.browser.progress_dialog import load_file, record
from tests.browser.tables import hurry, settled
from tests.table.screen import as_kept, kept_in

GAME = "06-play-a-game"
GAMES = "Object.values(whistProgress.read().kept ?? {}).flatMap(({ value }) => value ?? [])"
MY_CARDS = "button.whist-card:not([aria-disabled])"


def lead_a_card(page):
    table = page.locator(".whist").first
    press(page, "Deal the cards")
    table.locator(MY_CARDS).first.click()
    expect(table.locator("button.whist-card")).to_have_count(6)
    settled(table)
    return table


def name_the_deal(page, name):
    press(page, "Options")
    page.locator(".whist summary", has_text="For school").click()
    page.get_by_label("Deal name").fill(name)


def expect_deal(page, seed):
    """The game on the table is the one whose name is this number."""
    page.wait_for_function(f"{GAMES}.map((game) => game.seed).join() === '{seed}'")
    settled(page.locator(".whist").first)
    press(page, "More")
    expect(page.get_by_role("table", name=f"Deal name: {seed}")).to_be_visible()


def file_with(game):
    return json.dumps({"format": 1, "attempts": {}, "game": game | {"at": 2**42}}).encode()


def test_play_waits_behind_a_dialog_and_a_fresh_start_leaves_no_game(page, open_lesson):
    page.clock.install()
    table = lead_a_card(open_lesson(GAME, "code=12"))
    press(page, "Progress")
    settled(table)
    before = record(page)
    page.clock.run_for(5000)
    settled(table)
    assert record(page) == before

    for name in ("Start afresh", "Yes, rub them out", "Close"):
        press(page, name)
    expect(table).to_contain_text("Start a game")
    page.clock.run_for(5000)
    settled(table)
    assert record(page) == {"format": 2, "attempts": {}}


def test_a_second_tab_follows_the_game_and_cannot_put_it_back(page, open_lesson):
    hurry(page)
    other = page.context.new_page()
    open_lesson(GAME, page=other)
    table = lead_a_card(open_lesson(GAME, "code=12"))
    expect(table.locator(MY_CARDS)).to_have_count(6)
    expect(other.locator(MY_CARDS)).to_have_count(6)

    # A tab that a tablet has frozen hears nothing of what the others store.
    later = saved("12", 3)
    page.evaluate(
        """(kept) => whistProgress
            .recordStore(document.documentElement.dataset.base)
            .replace({ ...whistProgress.read(), kept })""",
        as_kept(later),
    )
    press(page, "Take back")
    expect(table.locator(MY_CARDS)).to_have_count(4)
    assert kept_in(record(page)) == [later]


@in_every_host
def test_a_reload_carries_on_the_game_that_was_dealt_in_place_of_the_links(page, open_lesson):
    open_lesson(GAME, "code=338")
    name_the_deal(page, "12")
    lead_a_card(page)
    page.reload()
    wait_for_lesson(page)
    expect_deal(page, 12)


def test_a_files_game_never_ends_the_one_in_play_unasked(page, open_lesson, axe):
    hurry(page)
    table = lead_a_card(open_lesson(GAME, "code=12"))
    expect(table.locator(MY_CARDS)).to_have_count(6)
    settled(table)
    before, other = record(page), saved("99", 2)
    press(page, "Progress")
    load_file(page, file_with(other | {"moves": ["knock"]}))
    expect(table).to_contain_text("A saved game was damaged")
    load_file(page, file_with(other))
    press(page, "Close")
    expect(table).to_contain_text("You have two games going")
    axe(page)
    assert kept_in(record(page))[0] == kept_in(before)[0]
    table.get_by_role("button", name="Deal name: 99").click()
    expect_deal(page, 99)
    assert kept_in(record(page))[0]["moves"] == other["moves"]
