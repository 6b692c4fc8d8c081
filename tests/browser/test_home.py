"""The course page as a home, and the places that its tiles lead to."""

import pytest
from playwright.sync_api import expect

from tests.browser.board_steps import press
from tests.browser.chromium import in_every_host, wait_for_lesson
from tests.browser.steps import step_of, table_of

PHONE = {"width": 360, "height": 640}


def test_a_phones_first_screen_has_one_gold_button_and_the_games(new_page, voila, axe):
    page = new_page(viewport=PHONE)
    page.goto(voila.url)
    expect(page.locator(".site-gold:visible")).to_have_text(["Learn"])
    for name in ("Learn", "Play now", "Play with friends", "Play Classic Whist"):
        expect(page.get_by_role("link", name=name, exact=True)).to_be_in_viewport(ratio=1)
    for name in ("Five minutes", "Real cards"):
        expect(page.get_by_role("link", name=name)).to_be_in_viewport(ratio=1)
    expect(page.locator(".course-number")).to_have_text(list("123456789"))
    expect(page.get_by_role("button", name="Hand in")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    axe(page)


@in_every_host
def test_a_pupil_chooses_a_character_which_then_stands_on_their_next_stop(page, tutorial, axe):
    page.goto(tutorial)
    own = page.locator("[aria-current] [data-own-character]")
    for before, name in (("cat", "Panda"), ("panda", "Pig")):
        expect(own).to_have_attribute("data-own-character", before)
        press(page, "Choose your character")
        expect(page.get_by_role("button", pressed=True)).to_have_text(before.capitalize())
        axe(page, "dialog[open]")
        drawing = page.get_by_role("button", name=name).locator("span").inner_html()
        press(page, name)
        assert own.inner_html() == drawing
        press(page, "Learn" if before == "cat" else "Carry on")
        press(wait_for_lesson(page), "All lessons")


@pytest.mark.parametrize(("tile", "cards"), [("Play now", 7), ("Play German Whist", 13)])
def test_a_tile_deals_a_game_with_nothing_under_it(page, voila, tile, cards):
    page.goto(voila.url)
    press(page, tile)
    expect(table_of(wait_for_lesson(page)).locator("button.whist-card")).to_have_count(cards)
    expect(page.locator("footer")).to_be_hidden()


@in_every_host
def test_five_minutes_ends_with_two_ways_to_play_however_it_went(open_lesson):
    page = open_lesson("five-minutes", "#end")
    offered = page.locator(".lesson-turn .site-button:visible")
    expect(offered).to_have_text(["Play on the screen", "Play with real cards"])
    expect(page.locator(".lesson-turn .site-gold")).to_have_text("Play on the screen")
    press(page, "Play on the screen")
    expect(table_of(wait_for_lesson(page)).locator("button.whist-card")).to_have_count(7)


def test_a_place_has_links_by_heading_and_no_number_or_skip(open_lesson, axe):
    page = open_lesson("07-worked-deals")
    offered = page.locator("footer :is(a, button):visible")
    expect(offered).to_have_text(["Make a deal", "Remember"])
    expect(step_of(page)).not_to_contain_text("Lesson 7")
    press(page, "Make a deal")
    expect(offered).to_have_text(["Worked deals", "Remember"])
    axe(page)
