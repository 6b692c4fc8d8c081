"""Leading a class, and playing together, at a school."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.board_steps import press
from tests.browser.chromium import arrive_at, wait_for_lesson
from tests.browser.shared_tables import NO_PAUSES, hand_of, offers, play_until
from tests.browser.tables import PHONE, settled
from whist_core.teaching.puzzles.themes import THEMES

pytestmark = pytest.mark.long
CARDS = ".whist-near .whist-card"


class Class:
    """Ada and Ben's class, and pages on their devices and their teacher's."""

    def __init__(self, school, new_page, teacher):
        self.school, self.new_page, self.teacher = school, new_page, school.teacher(teacher)
        self.id = self.teacher.make_class("Elm", "Ada", "Ben")
        self.url = f"{school.url}c/{self.id}/"

    def teachers_page(self, path):
        page = self.new_page(viewport={"width": 1280, "height": 720})
        cookies = self.teacher.cookies.items()
        page.context.add_cookies(
            [{"name": n, "value": v, "url": self.school.url} for n, v in cookies]
        )
        page.goto(f"{self.url}whist/{path}")
        return page

    def pupils_page(self, name):
        page = self.new_page(**PHONE)
        page.add_init_script(NO_PAUSES)
        page.goto(self.school.cards(self.id)[name].link)
        expect(page.locator(".class-strip")).to_contain_text(f"You are {name}")
        return page

    def allow_home_play(self, on):
        switch = {"switch": "home_play", "on": on}
        assert self.teacher.ask("PUT", f"/c/{self.id}/whist/board/list", switch).status == 204


def test_a_teacher_leads_sets_a_puzzle_seats_the_class_and_runs_a_tournament(school, new_page):
    elm = Class(school, new_page, "Mr Elm")
    teacher, projector = elm.teachers_page("board/lead"), elm.teachers_page("projector")
    ada = elm.pupils_page("Ada")
    expect(projector.get_by_role("heading", name="Scan your own card")).to_be_visible()
    expect(teacher.get_by_text("1 of 2 are signed in")).to_be_visible()
    teacher.get_by_label("Step").select_option("3")
    settled(teacher.locator(".whist"))
    press(teacher, "Send everyone here")
    arrive_at(ada, "/02-following-suit.html#step-3")
    wait_for_lesson(ada)
    press(teacher, "Eyes up")
    expect(ada.get_by_role("dialog", name="Eyes up")).to_be_visible()
    press(teacher, "Lift the cover")

    teacher.goto(f"{elm.url}whist/board/puzzles")
    press(teacher, "Make a puzzle")
    for key, value in {"kind": "win", "trumps": "spades"}.items():
        teacher.locator(f'select[data-key="{key}"]').select_option(value)
        settled(teacher.locator(".whist"))
    for name in ("king of hearts", "Your hand", "two of spades", "ace of diamonds"):
        teacher.get_by_role("button", name=name).click()
        settled(teacher.locator(".whist"))
    press(teacher, "Set it for the class")
    expect(teacher.get_by_text("It is set")).to_be_visible()
    press(ada, "All lessons")
    task = ada.locator(".class-week").get_by_role("link")
    task.click()
    ada.wait_for_selector(".whist[data-ready]")
    ada.get_by_role("button", name="two of spades").click()
    press(ada, "Back to this week")
    expect(task).to_contain_text("Done")

    press(teacher, "Ask the class")
    expect(projector.get_by_text("0 of 1 have answered")).to_be_visible()
    ada.get_by_role("dialog").get_by_role("button", name="two of spades").click()
    expect(projector.get_by_text("1 of 1 have answered")).to_be_visible()
    press(teacher, "Finish")

    press(teacher, "Play")
    press(teacher, "Seat the class")
    expect(ada.locator(CARDS)).to_have_count(7)
    teacher.get_by_role("button", name="Table 1").press("Enter")
    press(teacher, "Show on the projector")
    expect(projector.locator(".whist-backs")).to_have_count(4)

    press(teacher, "Tournament")
    press(teacher, "Start the tournament")
    press(ada, "All lessons")
    ada.locator(".class-week").get_by_role("link", name="Play game 1 of 5").click()
    press(ada, "Play game 1 of 5")
    play_until([ada], lambda: offers(ada, "place"))
    expect(projector.get_by_role("row")).to_have_count(2)
    with teacher.expect_download() as download:
        press(teacher, "Export")
    assert "Ada" in download.value.path().read_text("utf-8-sig")

    for page in (teacher, projector):
        page.watch.allow("403", "WebSocket")
    school.command("remove", "Mr Elm")
    for page in (teacher, projector):
        expect(page.get_by_role("link", name=re.compile("sign in", re.I))).to_be_visible()


def test_a_pupil_at_home_invites_a_guest_once_the_teacher_allows_it(school, new_page, axe):
    elm = Class(school, new_page, "Ms Ash")
    ada, guest = elm.pupils_page("Ada"), new_page(**PHONE)
    press(ada, "Play with friends")
    expect(ada.get_by_text("The tables are closed")).to_be_visible()
    elm.allow_home_play(True)
    press(ada, "New table")
    press(ada, "Invite my family")
    link = ada.get_by_label("What to copy").input_value()
    axe(ada)
    press(ada, "← Back to the table")

    guest.goto(link.partition("#")[0])
    expect(guest.get_by_role("alert")).to_have_text("Scan your card first.")
    guest.goto(link)
    press(guest, "Sit down")
    expect(ada.locator(".whist")).to_contain_text("Owl")
    expect(guest.locator(".class-strip")).to_be_hidden()
    press(ada, "Start")
    expect(guest.locator(CARDS)).to_have_count(7)
    hand = hand_of(guest)
    guest.reload()
    expect(guest.locator(CARDS)).to_have_count(7)
    assert hand_of(guest) == hand and "Ada" not in guest.content()

    elm.allow_home_play(False)
    expect(guest.get_by_role("alert")).to_contain_text("turned off playing from home")
    expect(guest.locator(CARDS)).to_have_count(0)
    expect(ada.locator(CARDS)).to_have_count(7)


def test_a_teacher_asks_a_graded_puzzle_and_pins_its_theme(school, new_page):
    elm = Class(school, new_page, "Ms Yew")
    teacher, ada = elm.teachers_page("board/lead"), elm.pupils_page("Ada")
    teacher.get_by_text("Ask a graded puzzle").click()
    teacher.get_by_label("Theme").select_option(label="German Whist: The face-up card")
    settled(teacher.locator(".whist"))
    press(teacher, "Ask a puzzle")
    expect(ada.locator(f"dialog[open] {CARDS}").first).to_be_visible()
    ada.locator(f"dialog[open] {CARDS}").first.tap()
    expect(teacher.get_by_text("1 of 1 have answered")).to_be_visible()
    press(teacher, "Finish")

    teacher.goto(f"{elm.url}whist/board/week")
    teacher.get_by_text("A theme of graded puzzles").click()
    teacher.get_by_label("Theme").select_option("puzzles-classic-draw-trumps")
    settled(teacher.locator(".whist"))
    press(teacher, "Pin this theme")
    ada.locator(".class-week").get_by_role("link", name="Draw trumps").click()
    wait_for_lesson(ada)
    expect(ada.get_by_text(THEMES["draw-trumps"].lesson)).to_be_visible()
