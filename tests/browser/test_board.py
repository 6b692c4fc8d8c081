"""The class board, as the teacher and the pupils meet it."""

import csv
import re

import pytest
from playwright.sync_api import expect

from tests.browser.board_steps import (
    NAMES,
    PUPIL_ROWS,
    answer,
    answers_kept,
    enter,
    open_board,
    press,
    wait_for_answers,
)
from tests.browser.servers import wait_until
from tests.browser.tables import PHONE, settled
from tests.classroom.pupils import LESSONS, Caller, miss, right
from whist_core.course.lessons import lessons_in

NO_SERVER = ("ERR_CONNECTION", "ERR_EMPTY_RESPONSE", "ERR_INTERNET_DISCONNECTED", "WebSocket")
CARDS = "cards => cards.map((card) => card.dataset.card)"


def test_the_teacher_sees_who_is_stuck_and_what_to_project(server, new_page, open_lesson, axe):
    board, sam = open_board(new_page(), server), new_page(**PHONE)
    expect(board.get_by_text("Nobody has joined yet")).to_be_visible()
    axe(board)

    open_lesson("01-tricks", "#ace-beats-king", base=server.url, page=sam)
    table = sam.locator('[data-exercise="ace-beats-king"] .whist')
    expect(table).to_be_in_viewport()
    code = enter(sam, "Sam")
    expect(board.locator('[data-key="where"] > .whist-group')).to_have_text(
        re.compile(r"Tricks 1\s*Sam")
    )
    for _ in range(3):
        table.get_by_role("button", name="Fox").click()
        settled(table)

    expect(board.locator('[data-key="stuck"] > .whist-group')).to_contain_text(
        re.compile(r"Sam\s*3 misses")
    )
    expect(board.locator(PUPIL_ROWS)).to_contain_text("0 of 1")
    mistake = board.locator('[data-key="mistakes"] > .whist-group')
    expect(mistake).to_contain_text("Ace is low.")
    link = f"{server.prefix}voila/render/01-tricks.ipynb#ace-beats-king"
    expect(mistake.get_by_role("link")).to_have_attribute("href", link)

    board.locator('[data-key="stuck"]').get_by_role("button", name="Sam").click()
    expect(board.locator("main")).to_contain_text(code)
    press(board, "← Back to the class")
    board.locator("main summary").first.click()
    board.locator('[data-key="pupils"]').get_by_role("button", name="Sam").focus()
    Caller(server).join("Ada")
    table.get_by_role("button", name="Hare").click()
    expect(board.locator('[data-key="stuck"]')).to_contain_text("Nobody")
    expect(board.locator(":focus")).to_have_text("Sam")
    expect(board.locator("main details").first).to_have_attribute("open", "")


def test_every_view_of_a_full_board_is_accessible_and_fits_a_phone(server, new_page, axe):
    for n in range(30):
        answers = [miss(mistake="ace-low") for _ in range(n % 5)] + [right("practice-trumps")] * (
            n % 2
        )
        Caller(server).join("W" * (n % 24 + 1)).work(*answers, page="01-tricks.ipynb")
    board = open_board(new_page(**PHONE), server)
    board.locator("main summary").first.click()
    axe(board)
    assert board.evaluate("document.documentElement.scrollWidth") <= 360
    board.locator('[data-key="stuck"] button').first.click()
    expect(board.get_by_label("Nickname")).to_be_visible()
    axe(board)
    press(board, "Delete this pupil")
    axe(board)
    press(board, "No, go back")
    for name in ("Export", "Manage"):
        press(board, "← Back to the class")
        press(board, name)
        axe(board)
    for name in ("Pupils", "Sign-in cards"):
        press(board, name)
    expect(board.locator(".board-slips li")).to_have_count(30)
    axe(board)


def test_a_double_click_on_a_tab_takes_one_back_to_undo(server, page):
    open_board(page, server)
    held = []
    page.route("**/opening.js", lambda route: held.append(route), times=1)
    page.get_by_role("link", name="Pupils", exact=True).click(no_wait_after=True)
    # Playwright runs a route's handler only while it is itself being called.
    wait_until(lambda: page.wait_for_timeout(10) or held, what="the page between")
    page.mouse.click(500, 300)
    held[0].continue_()
    expect(page.get_by_label("Paste names")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("button", name="Pause updates")).to_be_visible()


def test_a_tab_opens_though_the_fetch_of_its_ticket_is_lost(server, page):
    open_board(page, server)
    page.add_init_script("window.fetch = () => Promise.reject(new TypeError('Failed to fetch'))")
    page.get_by_role("link", name="Pupils", exact=True).click(no_wait_after=True)
    expect(page.get_by_label("Paste names")).to_be_visible()


def test_back_returns_to_the_results_as_they_were_and_a_pause_outlasts_the_socket(server, page):
    first_lesson = lessons_in(LESSONS)[0]
    Caller(server).join("Sam").work(*map(right, first_lesson.exercise_ids))
    board, title = open_board(page, server), page.locator(".whist-prompt")
    expect(board.get_by_role("img", name="10 of 10 finished")).to_have_text("10 of 10 ★")
    board.locator("main summary").first.click()
    press(board, "Pause updates")
    for name in ("Export", "Manage", "Sam"):
        board.get_by_role("button", name=name).last.click()
        expect(title).to_have_text(name)
        board.go_back()
        expect(board.locator(":focus")).to_have_text(name)
        expect(board.locator("main details").first).to_have_attribute("open", "")

    board.go_forward()
    expect(title).to_have_text("Sam")
    press(board, "Hide names")  # This opens a new socket.
    expect(board.locator(NAMES)).to_have_text("Pupil 1")
    press(board, "Show names")
    expect(board.locator(NAMES)).to_have_text("Sam")
    expect(board.locator(".whist-status")).to_contain_text("paused")


def test_the_key_leaves_the_address_bar_but_a_bookmark_works(server, page, new_page, axe):
    page.watch.allow("403", "WebSocket")
    Caller(server).join("Sam")
    old_key, phone = Caller(server).key, open_board(new_page(), server)
    phone.watch.allow("403", "WebSocket")
    expect(phone).to_have_url(f"{server.class_url}whist/board")
    assert old_key not in phone.content()
    phone.reload()
    expect(phone.locator('[data-key="pupils"]')).to_contain_text("Sam")

    page.goto(f"{server.url}whist/board?key=guess")
    expect(page.get_by_role("alert")).to_contain_text("not this class's key")
    axe(page)
    page.get_by_label("Key").fill(old_key.upper())
    press(page, "Open the board")
    expect(page.locator('[data-key="pupils"]')).to_contain_text("Sam")

    for name in ("Manage", "Change the key", "Yes, change it"):
        press(page, name)
    expect(page.locator("main")).to_contain_text("The key has changed")
    assert Caller(server).key != old_key
    expect(phone.get_by_label("Key")).to_be_visible()
    other_window = open_board(page.context.new_page(), server)
    expect(other_window.locator(NAMES)).to_have_text("Sam")
    press(page, "Lock it on this device")
    for window in (page, other_window):
        expect(window.get_by_role("button", name="Open the board")).to_be_visible()


def test_a_nickname_stays_text_and_can_be_hidden_changed_or_deleted(server, page, new_page):
    nickname, board = '=<img src=x>"{{7*7}}', open_board(new_page(), server)
    page.watch.allow("410")
    page.goto(server.url)
    enter(page, nickname)
    answer(page, "ace-beats-king")
    expect(page.locator(".class-strip")).to_contain_text(f"You are {nickname}.")
    expect(board.locator(PUPIL_ROWS)).to_contain_text(f"{nickname}100%")

    press(board, "Export")
    with board.expect_download() as download:
        press(board, "One row for each pupil")
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        assert [row["Nickname"] for row in csv.DictReader(file)] == [f"'{nickname}"]
    press(board, "← Back to the class")

    press(board, "Hide names")
    board.reload()
    expect(board.locator(NAMES)).to_have_text("Pupil 1")
    assert "7*7" not in board.content()
    press(board, "Show names")

    board.locator('[data-key="pupils"]').get_by_role("button").click()
    expect(board.locator(".whist-prompt")).to_have_text(nickname)
    board.get_by_label("Nickname").fill("Sam")
    board.keyboard.press("Enter")
    expect(board.locator(".whist-prompt")).to_have_text("Sam")
    answer(page, "beat-the-jack")
    expect(page.locator(".class-strip")).to_contain_text("You are Sam.")

    Caller(server).join("Idle")
    Caller(server).join("Bea").work(right())
    for name in ("Delete this pupil", "Yes, delete"):
        press(board, name)
    expect(board.locator(NAMES)).to_have_text(["Bea", "Idle"])
    answer(page, "find-the-clubs")
    expect(page.locator(".class-strip")).to_contain_text("Your teacher has signed you out.")
    expect(page.get_by_text("3 of 10 done").first).to_be_visible()

    for name in ("Manage", "Delete pupils with no answers"):
        press(board, name)
    expect(board.locator(".whist-status")).to_contain_text("Idle")
    Caller(server).join("Late")
    press(board, "Yes, delete")
    press(board, "← Back to the class")
    expect(board.locator(NAMES)).to_have_text(["Bea", "Late"])
    for name in ("Manage", "Delete every pupil", "Yes, delete", "← Back to the class"):
        press(board, name)
    expect(board.locator("main")).to_contain_text("Nobody has joined yet")


def test_work_done_before_joining_counts_only_if_the_pupil_says_it_is_theirs(server, new_page, axe):
    page = new_page(**PHONE)
    page.watch.allow("403")
    page.goto(server.url)
    for topic in ("tricks", "trumps", "test"):
        answer(page, f"practice-{topic}", times=50)
    axe(page)
    press(page, "Join the class")
    axe(page, "dialog[open]")
    press(page, "Yes, I have a secret code")
    page.get_by_role("textbox", name="Nickname").fill("Sam")
    page.get_by_role("textbox", name="Secret code").fill("A1A1A")
    press(page, "Carry on")
    expect(page.get_by_role("alert")).to_have_text("Say if the work is yours.")
    page.get_by_label("No, rub it out").check()
    press(page, "Carry on")
    expect(page.get_by_role("alert")).to_contain_text("do not match")
    axe(page, "dialog[open]")
    press(page, "Back")
    enter(page, "Sam", whose="Yes, keep it")
    wait_until(lambda: len(answers_kept(server)) == 150)
    for name in ("My code", "Not you?"):
        press(page, name)
        axe(page, "dialog[open]")
        press(page, "Close")

    for name in ("Progress", "Start afresh", "Yes, rub them out", "Close"):
        press(page, name)
    answer(page, "somebody-elses")
    enter(page, "Bea", whose="No, rub it out")
    answer(page, "beas")
    wait_until(lambda: len(answers_kept(server)) > 150)
    assert [one for one in answers_kept(server) if one[0] == "Bea"] == [("Bea", "beas")]


def test_pupils_who_share_a_device_keep_their_own_answers_even_if_unsent(server, page):
    page.watch.allow(*NO_SERVER)
    page.goto(server.url)
    code = enter(page, "Sam")
    other_tab = page.context.new_page()
    other_tab.goto(server.url)
    page.context.set_offline(True)
    answer(page, "ace-beats-king")
    expect(page.locator(".class-strip")).to_contain_text("will go to your teacher later")

    # Half an hour later the next class picks the tablet up.
    page.evaluate("{ const now = Date.now; Date.now = () => now() + 30 * 60_000; }")
    page.keyboard.press("Shift")
    expect(page.get_by_role("dialog")).to_contain_text("Are you Sam?")
    press(page, "No, I am someone else")
    page.context.set_offline(False)
    enter(page, "Bea")
    expect(other_tab.locator(".class-strip")).to_contain_text("You are Bea.")
    answer(other_tab, "find-the-hearts")
    wait_for_answers(server, [("Sam", "ace-beats-king"), ("Bea", "find-the-hearts")])

    other_tab.close()
    for name in ("Not you?", "No, I am someone else"):
        press(page, name)
    enter(page, "sam", code)
    page.wait_for_function("Object.keys(whistProgress.read().attempts).join() == 'ace-beats-king'")


def test_an_answer_whose_acknowledgement_is_lost_is_resent_and_counts_once(server, page):
    page.watch.allow("ERR_FAILED")
    page.goto(server.url)
    enter(page, "Sam")
    sent = []

    def lose_the_first_reply(route):
        post = route.request.post_data_json
        sent.extend(post["attempts"])
        if len(sent) == 1:
            assert Caller(server).ask("class/work", post)[0] == 200
            route.abort()
        else:
            route.continue_()

    page.route("**/class/work", lose_the_first_reply)
    with page.expect_response(lambda reply: "ace-beats-king" in (reply.request.post_data or "")):
        answer(page, "ace-beats-king")
    assert len(sent) == 2
    assert answers_kept(server) == [("Sam", "ace-beats-king")]


def test_a_pupil_can_join_with_storage_blocked(server, page):
    page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw 1; } })")
    page.goto(server.url)
    enter(page, "Sam")
    answer(page, "ace-beats-king")
    wait_for_answers(server, [("Sam", "ace-beats-king")])


def test_a_game_follows_its_pupil_between_devices_whatever_their_clocks_say(server, new_page):
    def play(page, *moves):
        game = {"seed": 7, "players": 4, "dogs_life": "shared", "opponents": "easy", "moves": moves}
        with page.expect_response(lambda reply: moves[-1] in (reply.request.post_data or "")):
            page.evaluate("game => whistProgress.keep('knockout:game', game)", game)

    def wait_for_moves(page, moves):
        game = "whistProgress.read().kept?.['knockout:game'].value"
        page.wait_for_function(f"{game}.moves.join(' ') == '{moves}'")

    fast, slow = new_page(), new_page()
    fast.add_init_script("{ const now = Date.now; Date.now = () => now() + 86_400_000; }")
    fast.goto(server.url)
    code = enter(fast, "Sam")
    play(fast, "3S")
    slow.goto(server.url)
    enter(slow, "Sam", code)
    wait_for_moves(slow, "3S")
    play(slow, "3S", "4S")
    fast.reload()
    wait_for_moves(fast, "3S 4S")


@pytest.mark.long
def test_after_a_kill_and_a_new_address_a_pupil_carries_on_from_the_same_card(
    server, page, new_page, open_lesson
):
    board, tablet = open_board(new_page(), server), new_page()
    for one in (page, board):
        one.watch.allow(*NO_SERVER, "404")
    table = open_lesson("06-play-a-game", "code=12", base=server.url).locator(".whist").first
    code = enter(page, "Sam")
    answer(page, "ace-beats-king")
    with page.expect_response(lambda reply: '"moves":[]' in (reply.request.post_data or "")):
        press(page, "Deal the cards")
    wait_for_answers(server, [("Sam", "ace-beats-king")])

    table.locator("button.whist-card").first.click()
    expect(table.locator("button.whist-card")).to_have_count(6)
    hand = table.locator("button.whist-card").evaluate_all(CARDS)
    server.kill()
    answer(page, "beat-the-jack")
    expect(board.get_by_role("alert")).to_contain_text("may be out of date")
    server.start()
    expect(board.locator(PUPIL_ROWS)).to_contain_text("2 of 2")
    expect(board.locator("#lesson-trouble")).to_be_empty()
    page.close()

    open_lesson("06-play-a-game", base=server.url.replace("//", "//other."), page=tablet)
    enter(tablet, "Sam", code)
    cards = tablet.locator("button.whist-card")
    expect(cards).to_have_count(6)
    assert cards.evaluate_all(CARDS) == hand
    assert len(tablet.evaluate("whistProgress.read().attempts")) == 2
