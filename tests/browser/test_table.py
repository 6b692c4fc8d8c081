"""The card table, as a pupil meets it."""

import re

from playwright.sync_api import expect

from tests.browser.chromium import wait_for_lesson
from tests.browser.tables import PHONE, hurry, settled
from tests.lessons.answer_key import right_choices
from tests.lessons.course import COURSE, activities
from whist_core import Card
from whist_core.activities.exercises.one_question import OneQuestion
from whist_core.activities.exercises.short_hands import PlayOut

LIVE = ":not([aria-disabled])"


def button(table, choice):
    name = choice.name if isinstance(choice, Card) else choice
    return table.get_by_role("button", name=re.compile(f"^(Call )?{name}", re.IGNORECASE))


def take_lesson(page, lesson, press):
    """Give every right answer, in the order of the page."""
    for table, activity in zip(page.locator(".whist").all(), activities(lesson), strict=True):
        if not isinstance(activity, OneQuestion | PlayOut):
            continue
        choices = right_choices(activity.id)
        if isinstance(activity, OneQuestion) and activity.question.many:
            choices.append("Check")
        for choice in choices:
            expect(button(table, choice)).to_be_enabled()
            press(button(table, choice))
            settled(table)
        expect(table.get_by_role("status")).to_contain_text("Yes.")


def test_a_lesson_is_taken_by_mouse_and_is_still_done_after_a_reload(page, open_lesson, axe):
    hurry(page)
    lesson = COURSE[1]
    first = open_lesson(lesson.file).locator(".whist").nth(1)
    button(first, "five of hearts").dblclick()
    expect(settled(first)).to_contain_text("Spades were led and you still have the J♠")
    expect(first.locator("[data-lit]")).to_have_attribute("data-card", "JS")
    assert page.evaluate("whistProgress.read().attempts['follow-a-spade'].length") == 1
    take_lesson(page, lesson, lambda target: target.click())
    axe(page)
    page.reload()
    expect(wait_for_lesson(page).locator(".whist-done")).to_have_count(len(lesson.exercises))


def test_a_lesson_is_taken_by_keyboard_alone(page, open_lesson):
    hurry(page)
    open_lesson(COURSE[4].file)

    def tab_to(target):
        ahead = "el => !(el.compareDocumentPosition(document.activeElement) & 4)"
        for _ in range(40):
            if target.evaluate("el => el === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab" if target.evaluate(ahead) else "Shift+Tab")
        raise AssertionError("the keyboard cannot reach it")

    def press(target):
        tab_to(target)
        page.wait_for_function("!document.querySelector('.whist[aria-busy]')")
        assert page.evaluate("Boolean(document.activeElement.closest('.whist'))"), "focus was lost"

    worked = page.locator(".whist").first
    press(button(worked, "Next"))
    expect(settled(worked)).to_contain_text("Fox leads the 9♠")
    page.keyboard.press("ArrowLeft")
    expect(settled(worked)).to_contain_text("You are the dog")
    take_lesson(page, COURSE[4], press)


def play_on(table):
    """Do the next thing that the game waits for. False once it is over."""
    onward = table.get_by_role("button", name=re.compile("^(Call|Next round|Watch to the end)"))
    cards, over = table.locator(f"button.whist-card{LIVE}"), table.get_by_text("The game is over")
    expect(cards.or_(onward).or_(over).first).to_be_visible()
    if over.count():
        return False
    if onward.count():
        watching = "Watch" in onward.first.inner_text()
        onward.first.click()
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
    table = open_lesson("06-play-a-game", "code=12").locator(".whist")
    axe(page)
    button(table, "Medium").click()
    button(table, "Deal the cards").click()

    table.locator("button.whist-card").first.dblclick()
    expect(table.locator(f"button.whist-card{LIVE}")).to_have_count(6)
    settled(table)
    before = table.locator(".whist-felt").inner_text()
    page.reload()
    expect(wait_for_lesson(page).locator(".whist-felt")).to_have_text(before, use_inner_text=True)

    button(table, "Hint").click()
    button(table, "Tell me").click()
    expect(table.locator("button.whist-card[data-lit]").first).to_be_visible()
    button(table, "Chances").click()
    expect(table.get_by_role("table", name="Your chances")).to_contain_text("%")
    axe(page)

    while play_on(table):
        pass
    expect(table.get_by_role("status")).to_contain_text(re.compile("wins? the game"))
    axe(page)
    button(table, "Review").click()
    table.locator("[data-style=tile]").first.click()
    expect(table.locator(".whist-status [data-style=note]")).to_be_visible()
    expect(button(table, "Play from here")).to_be_enabled()


def test_seven_players_fit_a_phone_with_cards_big_enough_to_tap(new_page, open_lesson):
    page = new_page(**PHONE, reduced_motion="no-preference")
    hurry(page)
    table = open_lesson("06-play-a-game", "code=12&players=7", page=page).locator(".whist")
    button(table, "Deal the cards").tap()
    expect(table.locator(".whist-seat")).to_have_count(7)
    boxes = [each.bounding_box() for each in table.locator("button:visible").all()]
    assert all(min(box["width"], box["height"]) >= 44 for box in boxes)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert len({card.bounding_box()["y"] for card in table.locator("button.whist-card").all()}) == 1

    def ink(card):
        return table.locator(f"[data-card='{card}'] g").evaluate("g => getComputedStyle(g).fill")

    assert ink("9D") == ink("10H")
    button(table, "Table settings").tap()
    button(table, "four$").tap()
    assert ink("9D") != ink("10H")
    table.locator("button.whist-card").first.tap()
    expect(table.locator(f"button.whist-card{LIVE}")).to_have_count(6)


def test_the_led_tag_does_not_cover_the_name_under_the_card_above(new_page, open_lesson):
    page = new_page(**PHONE)
    hurry(page)
    table = open_lesson("06-play-a-game", "code=12&players=2", page=page).locator(".whist")
    button(table, "Deal the cards").click()
    table.locator(f"button.whist-card{LIVE}").first.click()
    gap = page.wait_for_function("""() => {
        const tag = document.querySelector(".whist-slot:first-child .whist-led");
        const name = document.querySelector(".whist-slot:last-child .whist-by");
        if (!tag || !name) return null;
        return [tag.getBoundingClientRect().top - name.getBoundingClientRect().bottom];
    }""")
    assert gap.json_value()[0] >= 0


def test_a_seat_shows_its_animal_and_one_that_is_out_is_greyed(page, open_lesson):
    lesson = open_lesson(COURSE[3].file)
    expect(lesson.locator('[aria-label="Fox"] .whist-avatar').first).to_have_text("🦊")
    expect(lesson.locator('[data-out] [data-badge="out"]').first).to_have_text("out")
