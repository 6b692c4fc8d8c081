"""The felt: the fan, the faces and how cards move."""

from itertools import pairwise

from playwright.sync_api import expect

from tests.browser.steps import LIVE, button, table_of
from tests.browser.tables import hurry, settled

# For each card: its button, its picture's width, and the card that a tap on its index would play.
FAN = """cards => cards.map((card) => {
  const picture = card.querySelector(".whist-picture");
  const index = picture.appendChild(document.createElement("i"));
  index.style.cssText = "position:absolute;left:13%;top:20%";
  const { x, y } = index.getBoundingClientRect();
  index.remove();
  const tapped = document.elementFromPoint(x, y).closest("button");
  const box = card.getBoundingClientRect().toJSON();
  return { ...box, picture: picture.offsetWidth, indexIsItsOwn: tapped === card };
})"""
NOTE_MOVES = """{
  window.moves = [];
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...how) {
    const move = animate.apply(this, how);
    moves.push({ of: this.className, ends: move.effect.getComputedTiming().endTime, move });
    return move;
  };
}"""


def fan_at(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    table_of(page).evaluate("table => table.layOut()")
    return table_of(page).locator(".whist-near button.whist-card").evaluate_all(FAN)


def test_a_fan_of_seven_fills_the_table_and_every_index_is_its_own_cards(page, open_lesson):
    open_lesson("06-play-a-game", "code=12&players=7")
    button(table_of(page), "Deal the cards").click()
    expect(table_of(page).locator(f"button.whist-card{LIVE}")).to_have_count(7)
    for size, picture, face in [((360, 640), 55, 36), ((1280, 720), 100, 64)]:
        fan = fan_at(page, *size)
        assert all(card["indexIsItsOwn"] and card["width"] >= 44 for card in fan)
        assert all(left["right"] <= right["left"] for left, right in pairwise(fan))
        assert all(card["picture"] >= max(picture, card["width"] + 1) for card in fan)
        assert table_of(page).locator(".whist-avatar").first.bounding_box()["width"] >= face


def test_thirteen_cards_take_two_rows_on_a_phone_and_one_on_a_laptop(page, open_lesson):
    hurry(page)
    open_lesson("12-classic-whist", "code=12#classic-whole-game")
    button(table_of(page), "Deal the cards").click()
    expect(table_of(page).locator(f"button.whist-card{LIVE}")).to_have_count(13)
    for size, rows in [((360, 640), 2), ((1280, 720), 1)]:
        fan = fan_at(page, *size)
        assert len({card["top"] for card in fan}) == rows
        assert all(card["indexIsItsOwn"] for card in fan)
        assert all(min(card["width"], card["height"]) >= 44 for card in fan)


def test_a_tap_during_the_deal_plays_that_card_and_the_trick_is_gathered(new_page, open_lesson):
    page = new_page(reduced_motion="no-preference")
    hurry(page)
    page.add_init_script(NOTE_MOVES)
    table = table_of(open_lesson("06-play-a-game", "code=12&players=7", page=page))
    button(table, "Deal the cards").click()
    settled(table)
    dealt = page.evaluate("moves.filter(({ of }) => of === 'whist-picture').map((m) => m.ends)")
    assert len(set(dealt)) == 7
    assert max(dealt) <= 600

    page.evaluate("moves.forEach(({ move }) => (move.pause(), (move.currentTime = 200)))")
    last = table.locator("button.whist-card").last
    card = last.get_attribute("data-card")
    last.click()
    expect(table.locator(f".whist-hand [data-card='{card}']")).to_have_count(0)
    page.wait_for_function("moves.filter(({ of }) => of === 'whist-ghost').length === 7")
    expect(table.locator(".whist-ghost")).to_have_count(0)


def test_the_pupils_seat_follows_their_choice_of_character(page, open_lesson):
    table = table_of(open_lesson("02-following-suit", "#follow-a-spade"))
    face = table.get_by_role("group", name="You").locator(".whist-avatar")
    expect(face).to_have_attribute("data-character", "cat")
    page.evaluate("whistProgress.chooseCharacter('panda')")
    expect(face).to_have_attribute("data-character", "panda")
