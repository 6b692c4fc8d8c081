"""An evening with real cards, on a small phone."""

from playwright.sync_api import expect

from tests.browser.chromium import wait_for_lesson
from tests.browser.steps import table_of
from tests.browser.tables import settled

PHONE = {"viewport": {"width": 360, "height": 640}}
FAMILY = ["Gran", "Sam", "Priya", "Grandad", "Mum", "Alexander", "Jo"]


def tap(page, *keys):
    """The clicks have no place, so none is taken for a double tap."""
    for key in keys:
        table_of(page).locator(f'button[data-key="{key}"]').dispatch_event("click")
        settled(table_of(page))


def expect_words(page, *lines):
    for line in lines:
        expect(table_of(page).get_by_text(line).first).to_be_in_viewport(ratio=0.99)


def type_names(page, names):
    boxes = table_of(page).get_by_role("textbox")
    for place, name in enumerate(names):
        if place == boxes.count():
            tap(page, "names-add")
        boxes.nth(place).fill(name)


def reload(page):
    page.reload()
    wait_for_lesson(page)


def test_seven_play_an_evening_through_a_slip_an_undo_and_a_reload(new_page, open_lesson, axe):
    page = open_lesson("real-cards", page=new_page(**PHONE))
    type_names(page, FAMILY)
    tap(page, "start", "dealer-0")
    expect_words(page, "Gran deals 7 cards each.", "Sam leads.")
    tap(page, "trumps-hearts", "trick-1", "trick-3")
    expect(table_of(page).get_by_role("button", name="Undo")).to_contain_text("trick to Grandad")
    tap(page, "undo")
    table_of(page).locator('[data-key="trick-2"]').dblclick()
    expect_words(page, "Who wins trick 3 of 7?", "Jo")
    axe(page)

    tap(page, "set-up")
    table_of(page).get_by_role("button", name="Remove Sam").dispatch_event("click")
    settled(table_of(page))
    tap(page, "start", "keep")
    reload(page)
    expect_words(page, "♥ Hearts", "Who wins trick 3 of 7?", "Priya leads.", "Jo", "Undo")
    expect(page.get_by_role("link", name="Finish")).to_be_hidden()
    tap(page, "who-won", "suit-clubs", "2C", "suit-spades", "AS")
    expect_words(page, "is winning", "Take back")
    tap(page, "to-evening")
    tap(page, "counts", *["more-1", "more-2"] * 3, "done")
    expect(table_of(page).get_by_role("status")).to_contain_text("8 tricks, but this round has 7.")
    axe(page)
    tap(page, "fewer-1", "fewer-2", "more-0", "done")
    expect_words(page, "Sam and Priya tie for most tricks")
    tap(page, "cut-on-screen", "go-on")
    expect_words(page, "Grandad, Mum, Alexander and Jo are dogs")
    tap(page, "next")
    expect(table_of(page).get_by_role("button", name="Undo")).to_be_in_viewport(ratio=0.99)
    table_of(page).get_by_text("Scores and more").click()
    expect_words(page, "Games won: none yet.", "End the evening")
    tap(page, "trumps-clubs", *["trick-2"] * 6)
    expect_words(page, "Priya wins!", "Games won: Priya 1.")
    tap(page, "end")
    reload(page)
    expect_words(page, "Priya wins the evening!")
