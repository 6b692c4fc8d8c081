"""A teacher's first time in a room: Get ready, and then the plan. The room is on loopback."""

from playwright.sync_api import expect

from tests.browser.board_steps import press
from tests.browser.servers import ROOM, need_second_loopback
from tests.browser.tables import PHONE
from tests.browser.test_leading import fits, open_tab, signed_in


def test_the_guide_leads_from_an_empty_class_to_a_device_that_got_through(serve, new_page, axe):
    need_second_loopback()
    laptop, teacher, tablet = serve("--ip", ROOM, "--max-lessons", 1), new_page(), new_page(**PHONE)
    next_step = teacher.locator(".site-gold:visible")
    teacher.goto(laptop.wait_for_output(r"http://\S+once=\S+")[0])
    press(teacher, "New class")
    teacher.get_by_label("Class name").fill("Oak")
    press(teacher, "Make the class")
    teacher.get_by_role("link", name="Get ready").click()
    expect(next_step).to_have_text("Add pupils")
    next_step.click()
    teacher.get_by_label("Paste names").fill("First name\nAda\nSam")
    for label in ("Check the names", "Add 2 pupils"):
        press(teacher, label)
    expect(teacher.locator("#board-roll bdi")).to_have_count(2)
    press(teacher, "Back to Get ready")
    expect(next_step).to_have_text("Print the cards")
    next_step.click()
    press(teacher, "Back to Get ready")
    expect(next_step).to_have_text("Start the lesson")
    next_step.click()

    expect(teacher.get_by_text("Waiting for a device")).to_be_visible()
    teacher.get_by_text("If it does not work").click()
    assert f"port {laptop.port}" in teacher.get_by_label("A note for IT").input_value()
    expect(teacher.locator("#room-causes li")).to_have_count(3)
    axe(teacher)
    tablet.goto(teacher.locator("#room-address").inner_text())
    expect(teacher.get_by_text("got through. Now open a lesson")).to_be_visible()
    tablet.locator('[data-file="01-tricks.ipynb"]').click()
    press(teacher, "Open the plan")
    expect(teacher.get_by_text("Week 1: Tricks")).to_be_visible()

    press(teacher, "Eyes up")
    expect(teacher.get_by_role("button", name="Lift the cover").first).to_be_visible()
    teacher.go_back()
    expect(teacher.get_by_role("heading", name="Get ready")).to_be_visible()
    press(teacher, "Lift the cover")
    expect(teacher.get_by_text("Eyes up is on.")).to_be_hidden()


def test_a_phone_runs_the_plan_and_lifts_the_cover_from_any_tab(server, new_page, axe):
    teacher, ada = open_tab(new_page(**PHONE), server, "plan"), signed_in(new_page(), server, "Ada")
    tabs = teacher.get_by_role("navigation", name="The class board").get_by_role("link")
    expect(tabs).to_have_text(["Teach", "Watch", "Play", "Set work", "Pupils"])
    axe(teacher)
    ask = teacher.get_by_role("button", name="Ask 2.8")
    ask.click()
    expect(ada.get_by_role("dialog", name="Your teacher's question")).to_be_visible()
    expect(teacher.get_by_role("button", name="Show the answers")).to_be_in_viewport()
    press(teacher, "Finish")
    expect(ask).to_contain_text("✓")
    for button in (ask, teacher.get_by_role("button", name="Eyes up")):
        expect(button).to_be_in_viewport()
    assert fits(teacher)

    cover = ada.get_by_role("dialog", name="Eyes up")
    press(teacher, "Eyes up")
    expect(cover).to_be_visible()
    for tab in ("Watch", "Pupils"):
        press(teacher, tab)
        expect(teacher.get_by_text("Eyes up is on.")).to_be_visible()
    expect(cover).to_be_visible()
    axe(teacher)
    press(teacher, "Lift the cover")
    expect(cover).to_be_hidden()
    expect(teacher.get_by_text("Eyes up is on.")).to_be_hidden()
    press(teacher, "Teach")
    expect(ask).to_be_in_viewport()
