"""Once names are hidden, no window of the teacher's browser shows a name or a code."""

import pytest
from playwright.sync_api import expect

from tests.browser.board_steps import NAMES, open_board, press
from tests.browser.servers import whist_serve
from tests.classroom.pupils import Caller, right

# Playwright turns off the cache that brings a page back as it was left, so these stand in for it.
LEAVE = "dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }))"
COME_BACK = "dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))"


@pytest.fixture(scope="module")
def server(browser, package, tmp_path_factory):
    path = tmp_path_factory.mktemp("class") / "oak.sqlite"
    server = whist_serve("--class", path, package=package)
    server.pupil = Caller(server).join("Marmaduke")
    server.pupil.work(right())
    yield server
    server.close()


def holds_a_secret(page, server):
    return any(server.pupil.card[part] in page.content() for part in ("nickname", "code"))


def expect_hidden(page, server):
    expect(page.locator(NAMES)).to_have_text("Pupil 1")
    expect(page.get_by_role("button", name="Show names")).to_be_visible()
    assert not holds_a_secret(page, server)


def expect_wiped(page, server):
    expect(page.get_by_role("heading", name="Names are hidden")).to_be_visible()
    assert not holds_a_secret(page, server)


def open_codes(page):
    for name in ("Pupils", "Sign-in cards"):
        press(page, name)
    expect(page.locator(".board-slips li")).to_be_visible()


def test_back_does_not_reach_the_codes(server, page):
    open_codes(open_board(page, server))
    for name in ("Watch", "Hide names"):
        press(page, name)
    page.go_back(wait_until="commit")
    expect_wiped(page, server)
    for links in (["Reports"], ["Set work", "Homework"], ["Pupils"]):
        for link in links:
            press(page, link)
        expect_wiped(page, server)
    press(page, "Show names")
    expect(page.get_by_text("Marmaduke")).to_be_visible()


def test_hiding_reaches_every_window_and_showing_does_not(server, page):
    board, paused, codes = (open_board(page.context.new_page(), server) for _ in range(3))
    open_codes(codes)
    press(paused, "Pause updates")
    paused.locator('[data-key="pupils"]').get_by_role("button").click()
    press(paused, "Delete this pupil")

    board.get_by_role("button", name="Hide names").dblclick()
    expect_wiped(codes, server)
    for window in (board, paused):
        expect_hidden(window, server)

    press(board, "Show names")
    expect(board.locator('[data-key="pupils"]')).to_contain_text("Marmaduke")
    paused.reload()
    expect_hidden(paused, server)


def test_a_page_that_the_browser_keeps_for_back_holds_no_name(server, page):
    open_board(page, server).locator('[data-key="pupils"]').get_by_role("button").click()
    expect(page.get_by_label("Nickname")).to_be_visible()
    assert "Marmaduke" not in page.evaluate(f"{LEAVE}, document.body.innerHTML")
    page.evaluate(COME_BACK)

    open_codes(page)
    page.evaluate(LEAVE)
    assert not holds_a_secret(page, server)
    page.evaluate(COME_BACK)
    expect(page.locator(".board-slips li")).to_be_visible()
