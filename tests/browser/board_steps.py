"""What a teacher and pupils do with the class board, for its browser tests."""

from playwright.sync_api import expect

from tests.browser.chromium import arrive_at
from tests.browser.servers import wait_until
from tests.classroom.pupils import Caller

PUPIL_ROWS = '[data-key="pupils"] tbody tr[data-key]'
NAMES = f"{PUPIL_ROWS} th"


def press_for_school(page, name):
    """What lies in the fold at the foot of the course page."""
    fold = page.locator(".course-foot details")
    if fold.get_attribute("open") is None:
        fold.get_by_text("For school").click()
    press(page, name)


def press(page, name):
    """A button or link in the top dialog, or else in the page."""
    dialogs = page.locator("dialog[open]")
    within = dialogs.last if dialogs.count() else page
    named = {"name": name, "exact": True}
    within.get_by_role("button", **named).or_(within.get_by_role("link", **named)).click()


def enter(page, nickname, code=None, whose=None):
    """Join, or carry on with a code. Returns the code."""
    if not page.locator("dialog[open]").count():
        press(page, "Join the class")
    press(page, "Yes, I have a secret code" if code else "No, I am new")
    page.get_by_role("textbox", name="Nickname").fill(nickname)
    if code:
        page.get_by_role("textbox", name="Secret code", exact=True).fill(code.lower())
    if whose:
        page.get_by_label(whose).check()
    page.keyboard.press("Enter")
    expect(page.locator("#class-code")).to_be_visible()
    code = page.locator("#class-code").inner_text()
    press(page, "Got it")
    return code


def accept(page, invitation):
    """Sign a teacher in at a school."""
    page.goto(invitation)
    press(page, "Sign in")
    arrive_at(page, "/whist/classes")


def open_board(page, server):
    page.goto(f"{server.url}whist/board?key={Caller(server).key}")
    return page


def answer(page, exercise, times=1):
    """Record right answers as a table does, without the cost of a lesson."""
    add = "whistProgress.addAttempt(id, { right: true, first: true })"
    page.evaluate(f"([id, times]) => {{ while (times--) {add}; }}", [exercise, times])


def answers_kept(server):
    return [(row["Nickname"], row["Exercise"]) for row in Caller(server).export("answers")]


def wait_for_answers(server, expected):
    wait_until(lambda: len(answers_kept(server)) >= len(expected), what="the answers")
    assert sorted(answers_kept(server)) == sorted(expected)


def bring_in(page, file):
    with page.expect_file_chooser() as chooser:
        press(page, "Restore a backup or class file")
    chooser.value.set_files(file)
