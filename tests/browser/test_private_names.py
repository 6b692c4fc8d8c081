"""The names typed at a table are on its screen, and never leave the browser."""

import re

from playwright.sync_api import expect

from tests.browser.board_steps import enter, press
from tests.browser.chromium import wait_for_lesson
from tests.browser.servers import lesson_url
from whist_core.rules.names import TABLE_ANIMALS

RARE = "Zebedee<b>$&"


def box(page, number):
    return page.get_by_role("textbox", name=f"Name of player {number}")


def key(page, name):
    page.get_by_role("button", name=name).press("Enter")


def test_in_a_class_a_name_is_shown_and_never_sent(serve, new_page, tmp_path, axe):
    server = serve("--class", tmp_path / "oak.sqlite")
    page, sent = new_page(viewport={"width": 360, "height": 640}), []
    page.on("request", lambda request: sent.append(f"{request.url} {request.post_data_buffer}"))
    page.on("websocket", lambda line: line.on("framesent", lambda frame: sent.append(str(frame))))
    page.goto(server.url)
    enter(page, "Sam")
    page.goto(lesson_url(server.url, "06-play-a-game") + "#step-2")
    wait_for_lesson(page)

    for number, animal in enumerate(TABLE_ANIMALS, 1):
        if number > 2:
            key(page, "Add a player")
        expect(box(page, number)).to_have_attribute("placeholder", animal)
    for number, name in enumerate(["Jo", RARE, "Al", "al "], 1):
        box(page, number).fill(name)
    key(page, "Remove Jo")
    expect(box(page, 7)).to_have_count(0)
    key(page, "Deal the cards")
    expect(page.get_by_text("Two players are called al.")).to_be_in_viewport()
    expect(box(page, 3)).to_be_focused()
    axe(page, ".whist-names")
    box(page, 3).fill("Alice")

    page.reload()
    expect(box(wait_for_lesson(page), 6)).to_be_visible()
    with page.expect_response(lambda reply: b"friends:" in (reply.request.post_data_buffer or b"")):
        press(page, "Deal the cards")
    expect(page.get_by_text(f"Pass it to {RARE}. No peeping!")).to_be_visible()
    key(page, f"I am {RARE}.")
    expect(page.get_by_text(f"Your turn, {RARE}.")).to_be_visible()

    record = page.evaluate("JSON.stringify(whistProgress.read())")
    files = str([path.read_bytes() for path in tmp_path.glob("oak.sqlite*") if path.is_file()])
    assert "friends:game" in record and "friends:game" in files and "uncover" in str(sent)
    assert "Zebedee" not in str([sent, record, files])


def test_a_name_is_neither_a_robots_nor_a_card(open_lesson):
    page = open_lesson("06-play-a-game", "#step-2")
    key(page, "Options")
    page.locator('button[data-key="players"][data-value="3"]').press("Enter")
    box(page, 2).fill("bolt")
    expect(page.get_by_role("alert").filter(has_text="A robot is called Bolt.")).to_be_visible()
    key(page, "Deal the cards")
    expect(box(page, 2)).to_be_focused()
    box(page, 1).fill("Q♠")
    box(page, 2).fill("K♥")
    key(page, "Deal the cards")
    asking = page.get_by_role("button", name="Show my cards")
    expect(asking).to_contain_text(re.compile("I am (K♥|Q♠)"))
    expect(asking.locator(".whist-ink")).to_have_count(0)
