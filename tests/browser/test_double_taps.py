"""A double click or tap does what one does."""

from playwright.sync_api import expect

from tests.browser.steps import table_of
from tests.browser.tables import PHONE, hurry, settled, turn_to

MY_CARDS = "button.whist-card:not([aria-disabled])"


def button(table, name):
    return table.get_by_role("button", name=name, exact=True)


def game_after_two_cards(page, open_lesson):
    hurry(page)
    table = open_lesson("06-play-a-game", "code=12", page=page).locator(".whist").first
    button(table, "Deal the cards").click()
    for left in (7, 6):
        expect(table.locator(MY_CARDS)).to_have_count(left)
        for card in table.locator(MY_CARDS).all():
            card.click()
            if settled(table).get_attribute("data-tone") != "wrong":
                break
    expect(table.locator(MY_CARDS)).to_have_count(5)
    return table


def test_a_double_click_takes_back_one_move(page, open_lesson):
    table = game_after_two_cards(page, open_lesson)
    button(table, "Take back").dblclick(delay=100)
    settled(table)
    expect(table.locator(MY_CARDS)).to_have_count(6)


def test_an_ipads_double_tap_which_is_two_first_taps_takes_back_one_move(new_page, open_lesson):
    table = game_after_two_cards(new_page(**PHONE), open_lesson)
    heard = button(table, "Take back").evaluate("""(button) => {
        let heard = 0;
        button.addEventListener("click", () => heard++);
        for (const _ of [1, 2]) {
          button.dispatchEvent(new PointerEvent("pointerdown", { pointerType: "touch" }));
          button.dispatchEvent(new MouseEvent("click", { detail: 1, bubbles: true }));
        }
        return heard;
    }""")
    settled(table)
    assert (heard, table.locator(MY_CARDS).count()) == (1, 6)


def test_a_second_tap_while_the_first_is_on_its_way_takes_back_nothing_more(page, open_lesson):
    table = game_after_two_cards(page, open_lesson)
    button(table, "Take back").evaluate("button => { button.click(); button.click(); }")
    settled(table)
    expect(table.locator(MY_CARDS)).to_have_count(6)


def test_a_double_click_starts_a_tournament_and_does_not_stop_it(open_lesson):
    table = table_of(open_lesson("11-write-a-player", "#beat-steady"))
    button(table, "Start").dblclick(delay=200)
    settled(table)
    assert button(table, "Stop").is_visible()


def test_a_double_click_picks_a_card_opens_a_dialog_and_takes_two_steps(open_lesson):
    page = open_lesson("01-tricks")
    worked = table_of(page)
    button(worked, "Next").dblclick()
    expect(settled(worked)).to_contain_text("7♥")
    hearts = turn_to(page, "find-the-hearts")
    button(hearts, "four of hearts").dblclick(delay=100)
    settled(hearts)
    expect(button(hearts, "four of hearts")).to_have_attribute("aria-pressed", "true")
    button(page, "Progress").dblclick()
    expect(page.get_by_role("dialog")).to_be_visible()
