import csv
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.board_steps import enter, open_board, press
from tests.browser.chromium import arrive_at, in_every_host, wait_for_lesson
from tests.browser.servers import wait_until
from tests.browser.shared_tables import NO_PAUSES, hand_of, offers, play_until
from tests.browser.tables import PHONE, hurry
from whist_core.classroom.tables.table import Match

CARDS = ".whist-near .whist-card"


def pupil(new_page, address, nickname=None, **options):
    page = new_page(**options)
    page.add_init_script(NO_PAUSES)
    page.goto(address)
    if nickname:
        enter(page, nickname)
    return page


@pytest.mark.long
def test_three_browsers_and_a_robot_finish_a_game_through_every_mishap(
    serve, new_page, tmp_path, axe
):
    def stored():
        with closing(sqlite3.connect(tmp_path / "class.sqlite")) as db:
            [(state,)] = db.execute("SELECT state FROM tables").fetchall()
        return Match.from_json(json.loads(state)["match"])

    def moves():
        return stored().paced.game.moves

    def all_wait_for_a_person():
        """Every tap has been answered, and every page shows the position that is stored."""
        if any(page.locator(".whist[aria-busy]").count() for page in pages):
            return False
        match = stored()
        seats = [match.names.index(animal) for animal in ("Fox", "Owl", "Hare")]
        hands = [sorted(map(str, match.paced.game.hands[seat])) for seat in seats]
        return [sorted(hand_of(page)) for page in pages] == hands and any(
            page.locator(".whist-turn[data-mine]").count() for page in pages
        )

    server = serve("--class", tmp_path / "class.sqlite")
    fox = pupil(new_page, server.url, "Sam", **PHONE)
    press(fox, "Play with friends")
    fox.get_by_role("button", name="New table").dblclick()
    arrive_at(fox, "/whist/play/*")
    owl, hare = pupil(new_page, fox.url), pupil(new_page, f"{server.url}whist/play")
    hare.get_by_role("textbox", name="Has a friend told you a code?").fill(fox.url[-4:])
    pages = fox, owl, hare
    for page in pages:
        page.watch.allow("WebSocket", "ERR_CONNECTION")
    for page in (owl, hare):
        press(page, "Sit down")
        expect(page.get_by_role("status")).to_contain_text("Fox will start")
    axe(fox)
    press(fox, "Start")
    expect(hare.locator(CARDS)).to_have_count(7)
    for part in (fox.locator(CARDS).last, fox.get_by_role("button", name="More")):
        expect(part).to_be_in_viewport(ratio=1)

    for mishap in ("reload", "dropped link", "restart"):
        target = len(moves()) + 5
        play_until(pages, lambda target=target: len(moves()) >= target)
        wait_until(all_wait_for_a_person, what="a person's turn")
        before, hands = moves(), [hand_of(page) for page in pages]
        owl.locator(".whist").evaluate("table => table.dataset.old = ''")
        if mishap == "reload":
            owl.reload()
        elif mishap == "dropped link":
            owl.evaluate("line.close()")
        else:
            server.kill()
            expect(fox.get_by_role("alert")).to_contain_text("Your seat is kept")
            server.start()
        expect(owl.locator(".whist[data-ready]:not([data-old])")).to_be_visible()
        for page in pages:
            expect(page.get_by_role("alert")).to_have_count(0)
        assert (moves(), [hand_of(page) for page in pages]) == (before, hands)

    play_until(pages, lambda: fox.get_by_text("The game is over").count())
    for page in pages:
        expect(page.locator(".whist-prompt")).to_contain_text("You came")
    press(owl, "Review")
    expect(owl.locator(".whist-prompt")).to_contain_text("Review")
    press(owl, "← Back to the table")
    for page in pages:
        page.get_by_role("button", name="Next game").press("Enter")
    expect(fox.locator(CARDS)).to_have_count(7)
    press(fox, "Not you?")
    fox.locator("#class-leave").click()
    expect(fox.locator(CARDS)).to_have_count(0)


@pytest.mark.long
def test_the_teacher_seats_the_class_and_then_runs_a_tournament(serve, new_page, tmp_path, axe):
    server = serve("--class", tmp_path / "class.sqlite")
    sam, zoe = (pupil(new_page, server.url, name) for name in ("<b>Sam</b>", "Zoë"))
    teacher, projector = open_board(new_page(**PHONE), server), new_page()
    projector.goto(f"{server.url}whist/projector")
    press(teacher, "Play")
    expect(teacher.get_by_text("Signed in and here: 2")).to_be_visible()
    press(teacher, "Seat the class")
    for page in (sam, zoe):
        expect(page.locator(CARDS)).to_have_count(7)
    zoe.go_back()
    expect(zoe.get_by_role("heading", name="Knockout Whist")).to_be_visible()
    axe(teacher)
    teacher.get_by_role("button", name="<b>Sam</b>").press("Enter")
    press(teacher, "Show on the projector")
    expect(projector.locator(".whist-backs")).to_have_count(4)
    expect(projector.locator(".whist-hand")).to_have_count(0)
    assert zoe.url == server.class_url

    press(teacher, "Tournament")
    press(teacher, "Start the tournament")
    press(zoe, "Play game 1 of 5")
    play_until([zoe], lambda: offers(zoe, "place"))
    press(zoe, "See my place")
    expect(zoe.get_by_role("status")).to_contain_text("you are 1st of 2")
    expect(projector.get_by_role("row")).to_have_count(2)
    with teacher.expect_download() as download:
        press(teacher, "Export")
    rows = csv.DictReader(Path(download.value.path()).read_text("utf-8-sig").splitlines())
    assert [(row["Nickname"], row["Place"]) for row in rows] == [("Zoë", "1"), ("'<b>Sam</b>", "2")]


@in_every_host
def test_friends_pass_one_device_round(page, tutorial):
    hurry(page)
    page.goto(tutorial)
    press(page, "Play with friends")
    press(wait_for_lesson(page), "Deal the cards")
    page.get_by_role("button", name="I am Fox").press("Enter")
    page.locator(f".lesson-current {CARDS}").first.press("Enter")
    page.get_by_role("button", name="I am Owl").press("Enter")
    expect(page.locator(CARDS)).to_have_count(7)
    hand = hand_of(page)
    page.reload()
    expect(wait_for_lesson(page).locator(CARDS)).to_have_count(0)
    page.get_by_role("button", name="I am Owl").press("Enter")
    expect(page.locator(CARDS)).to_have_count(7)
    assert hand_of(page) == hand
