"""The card table, as a pupil meets it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import under_voila, wait_for_lesson
from tests.browser.steps import LIVE, button, onward, solve, table_of
from tests.browser.tables import PHONE, hurry, settled, turn_to
from tests.lessons.course import COURSE, activities


@under_voila
def test_a_lesson_is_taken_by_mouse_and_is_still_done_after_a_reload(page, open_lesson, axe):
    hurry(page)
    lesson = COURSE[1]
    first = table_of(open_lesson(lesson.file, "#follow-a-spade"))
    button(first, "five of hearts").dblclick()
    expect(settled(first)).to_contain_text("Spades were led and you still have the J♠")
    expect(first.locator("[data-lit]")).to_have_attribute("data-card", "JS")
    assert page.evaluate("whistProgress.read().attempts['follow-a-spade'].length") == 1
    turn_to(page, "step-1")
    last_of_each_kind = {type(each): each.id for each in activities(lesson)}.values()
    for activity in activities(lesson):
        solve(page, activity, lambda target: target.click())
        if activity.id in last_of_each_kind:
            axe(page)
        onward(page).click()
    axe(page)
    page.reload()
    expect(wait_for_lesson(page).locator(".whist-done")).to_have_count(len(lesson.exercises))


def play_on(table):
    """Do the next thing that the game waits for. False once it is over."""
    go_on = table.get_by_role("button", name=re.compile("^(Call|Next round|Watch)"))
    cards, over = table.locator(f"button.whist-card{LIVE}"), table.get_by_text("The game is over")
    expect(cards.or_(go_on).or_(over).first).to_be_visible()
    if over.count():
        return False
    if go_on.count():
        watching = "Watch" in go_on.first.inner_text()
        go_on.first.click()
        settled(table)
        if watching:
            expect(over).to_be_visible()
        return True
    for card in cards.all():
        card.click()
        if settled(table).get_attribute("data-tone") != "wrong":
            break
    return True


def test_a_whole_game_with_a_hint_a_reload_and_a_review(page, open_lesson, axe):
    hurry(page)
    table = open_lesson("06-play-a-game", "code=12").locator(".whist").first
    axe(page)
    button(table, "Options").click()
    button(table, "Medium").click()
    axe(page)
    button(table, "Deal the cards").click()

    table.locator("button.whist-card").first.dblclick()
    expect(table.locator(f"button.whist-card{LIVE}")).to_have_count(6)
    settled(table)
    before = table.locator(".whist-felt").inner_text()
    page.reload()
    wait_for_lesson(page)
    expect(table.locator(".whist-felt")).to_have_text(before, use_inner_text=True)

    button(table, "Hint").click()
    button(table, "Tell me").click()
    expect(table.locator("button.whist-card[data-lit]").first).to_be_visible()
    button(table, "Chances").click()
    expect(table.get_by_role("table", name="The coach's guess")).to_contain_text("in 10")
    axe(page)

    while play_on(table):
        pass
    expect(table.get_by_role("status")).to_contain_text(re.compile("wins? the game"))
    axe(page)
    button(table, "Review").click()
    expect(table.locator(".whist-prompt")).to_contain_text("Review")
    axe(page)
    button(table, "Step through").click()
    expect(table.locator(".whist-status [data-style=note]")).to_be_visible()
    expect(button(table, "Play from here")).to_be_enabled()


def test_seven_players_fit_a_phone_with_cards_big_enough_to_tap(new_page, open_lesson):
    page = new_page(**PHONE, reduced_motion="no-preference")
    hurry(page)
    table = open_lesson("06-play-a-game", "code=12&players=7", page=page).locator(".whist").first
    button(table, "Deal the cards").tap()
    expect(table.locator(".whist-seat")).to_have_count(7)
    boxes = [each.bounding_box() for each in table.locator("button:visible").all()]
    assert all(min(box["width"], box["height"]) >= 44 for box in boxes)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert len({card.bounding_box()["y"] for card in table.locator("button.whist-card").all()}) == 1

    def ink(card):
        picture = table.locator(f"[data-card='{card}'] .whist-picture")
        return picture.evaluate("picture => getComputedStyle(picture).color")

    assert ink("9D") == ink("10H")
    button(table, "Table settings").tap()
    button(table, "four$").tap()
    assert ink("9D") != ink("10H")
    table.locator("button.whist-card").first.tap()
    expect(table.locator(f"button.whist-card{LIVE}")).to_have_count(6)


@pytest.mark.parametrize("players", [2, 4, 7])
def test_the_led_tag_does_not_cover_the_name_under_another_card(new_page, open_lesson, players):
    page = new_page(**PHONE)
    hurry(page)
    table = (
        open_lesson("06-play-a-game", f"code=12&players={players}", page=page)
        .locator(".whist")
        .first
    )
    table.evaluate("""(table) => table.addEventListener("whist-drawn", () => {
        const tag = table.querySelector(".whist-led")?.getBoundingClientRect();
        const slots = table.querySelectorAll(".whist-slot");
        if (!tag || table.querySelectorAll(".whist-by").length < slots.length) return;
        const names = table.querySelectorAll(".whist-slot:not([data-led]) .whist-by");
        window.covered ??= [...names].filter((name) => {
          const { top, right, bottom, left } = name.getBoundingClientRect();
          return top < tag.bottom && bottom > tag.top && left < tag.right && right > tag.left;
        }).map((name) => name.textContent);
    })""")
    button(table, "Deal the cards").click()
    play_on(table)
    assert page.wait_for_function("window.covered").json_value() == []


def test_a_seat_shows_its_animal_and_one_that_is_out_is_greyed(page, open_lesson):
    lesson = open_lesson(COURSE[3].file, "?view=page")
    expect(lesson.locator('[aria-label="Fox"] .whist-avatar').first).to_have_attribute(
        "data-character", "fox"
    )
    expect(lesson.locator('[data-out] [data-badge="out"]').first).to_have_text("out")
