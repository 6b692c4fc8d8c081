"""A teacher on a phone leads a class of several browsers."""

import io
import json
import re

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.board_steps import (
    answer,
    enter,
    open_board,
    press,
    press_for_school,
    wait_for_answers,
)
from tests.browser.chromium import arrive_at, in_the_site, wait_for_lesson
from tests.browser.servers import ROOT, wait_until
from tests.browser.tables import PHONE, settled
from tests.classroom.pupils import Caller, finish, miss, right
from whist_core.rules.registry import GAMES
from whist_core.teaching.mistakes import MISTAKES
from whist_core.teaching.puzzles.themes import THEMES

SAMPLES = ROOT / "tests" / "formats" / "samples"
PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
NO_SERVER = ("ERR_CONNECTION", "ERR_EMPTY_RESPONSE", "WebSocket")


def open_tab(page, server, tab):
    page.goto(f"{server.url}whist/board/{tab}?key={Caller(server).key}")
    if tab in ("plan", "lead", "week", "puzzles"):
        page.wait_for_selector(".whist[data-ready]")
    return page


def signed_in(page, server, name):
    page.goto(f"{server.url}#card={Caller(server).join(name).card['token']}")
    expect(page.locator(".class-strip")).to_contain_text(f"You are {name}.")
    return page


def choose(page, **options):
    for key, value in options.items():
        page.locator(f'select[data-key="{key}"]').select_option(value)
        settled(page.locator(".whist"))


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_register_becomes_cards_that_sign_pupils_in_until_cancelled(server, new_page, axe):
    teacher, tablet, sent = open_tab(new_page(**PHONE), server, "list"), new_page(), []
    tablet.watch.allow("403", "410")
    teacher.on("request", lambda request: sent.append(f"{request.url} {request.post_data}"))
    teacher.get_by_label("Paste names").fill("Surname, First\nKing, Ada\nBrown, Sam\nBlack, Sam")
    press(teacher, "Check the names")
    axe(teacher)
    warnings = teacher.get_by_text("Another pupil would have this name")
    for name, count in (("Sam Bl", 0), ("ada", 2), ("Sam B", 2)):
        teacher.get_by_label("The board's name for Sam Black").fill(name)
        expect(warnings).to_have_count(count)
    press(teacher, "Add 3 pupils")
    expect(teacher.locator("#board-roll bdi")).to_have_text(["Ada", "Sam B", "Sam B (2)"])
    assert not re.search("King|Brown|Black", " ".join(sent)) and fits(teacher)
    teacher.get_by_label("Close the class").check()
    expect(teacher.get_by_role("status")).to_have_text("The class is closed.")
    press(teacher, "Sign-in cards")
    cards = teacher.locator(".board-slips li")
    pictures = (io.BytesIO(card.screenshot()) for card in (cards.nth(0), cards.nth(1)))
    ada, sam = (zxingcpp.read_barcode(Image.open(picture)).text for picture in pictures)

    tablet.goto(server.url)
    answer(tablet, "somebody-elses")
    tablet.goto(ada)
    tablet.get_by_label("No, rub it out").check()
    press(tablet, "Sign in")
    expect(tablet.locator(".class-strip")).to_contain_text("You are Ada.")
    assert tablet.url == server.class_url
    answer(tablet, "adas")
    tablet.goto(sam)
    expect(tablet.locator(".class-strip")).to_contain_text("You are Sam B.")
    answer(tablet, "sams")
    wait_for_answers(server, [("Ada", "adas"), ("Sam B", "sams")])

    cards.nth(1).get_by_role("link", name="Cancel this card").click()
    with teacher.expect_navigation(url="**/cards"):
        press(teacher, "Yes, cancel it")
    code = cards.nth(1).locator("strong").inner_text()
    tablet.reload()
    expect(tablet.locator(".class-strip")).to_contain_text("signed you out")
    tablet.goto(sam)
    expect(tablet.get_by_role("dialog", name="Your card")).to_be_visible()
    tablet.get_by_label("Yes, keep it").check()
    press(tablet, "Sign in")
    expect(tablet.get_by_role("alert")).to_contain_text("does not work now")
    press(tablet, "Close")
    enter(tablet, "Sam", code, whose="Yes, keep it")
    absent = open_board(teacher, server).locator('[data-key^="place-"]', has_text="Not arrived")
    expect(absent.get_by_role("button")).to_have_text(["Sam B (2)"])


@pytest.mark.long
def test_the_class_is_paced_and_asked_through_reloads_and_a_restart(server, new_page, axe):
    teacher, projector = open_tab(new_page(**PHONE), server, "lead"), new_page(**PROJECTOR)
    ada, ben = new_page(**PHONE), new_page()
    for page in (teacher, projector, ada, ben):
        page.watch.allow(*NO_SERVER)
    # Ada's first try at fetching the table's code always fails.
    ada.route("**/table.js", lambda route: route.abort("connectionreset"))
    signed_in(ada, server, "Ada")
    signed_in(ben, server, "Ben")
    projector.goto(f"{server.url}whist/projector")
    expect(projector.get_by_role("button", name="Progress")).to_be_hidden()
    expect(teacher.get_by_text("2 of 2 are signed in")).to_be_visible()
    choose(teacher, lesson="03-trumps.ipynb", step="3")
    axe(teacher)
    press(teacher, "Send everyone here")
    for page in (ada, ben):
        expect(wait_for_lesson(page).locator(".whist:visible")).to_contain_text("Who wins this")
    ben.go_back()
    expect(ben.locator(".course-hero")).to_be_visible()

    press(teacher, "Eyes up")
    for page in (ada, ben):
        expect(page.get_by_role("dialog", name="Eyes up")).to_be_visible()
    for _ in range(3):
        ada.keyboard.press("Escape")
    expect(ada.get_by_role("dialog", name="Eyes up")).to_be_visible()
    teacher.reload()
    press(teacher, "Lift the cover")
    expect(ada.get_by_role("dialog")).to_have_count(0)

    press(teacher, "Ask the class")
    ada.get_by_role("dialog").get_by_role("button", name="Fox").dblclick()
    expect(projector.get_by_text("1 of 2 have answered")).to_be_visible()
    axe(ada, ".class-over")
    ben.reload()
    press_in_question(ben, "Not you?")
    press(ben, "No, I am someone else")
    expect(ben.locator(".class-over")).to_be_hidden()
    signed_in(ben, server, "Cy")
    press_in_question(ben, "Owl")
    expect(projector.get_by_text("2 of 2 have answered")).to_be_visible()
    ada.goto(server.url)
    expect(ada.get_by_role("dialog")).to_contain_text("You chose: Fox.")

    server.kill()
    expect(ada.get_by_role("dialog")).to_have_count(0)
    expect(teacher.get_by_role("alert")).to_contain_text("lost its connection")
    server.start()
    for button in ("Show the answers", "Vote again"):
        press(teacher, button)
    press_in_question(ada, "Owl")
    expect(projector.get_by_text("1 of 2 have answered again")).to_be_visible()
    for button in ("Show the answers", "Reveal"):
        press(teacher, button)
    expect(projector.get_by_text("May think: “An ace beats a small trump.”")).to_be_in_viewport()
    expect(ada.get_by_role("dialog").get_by_role("status")).to_contain_text("Yes.")
    assert fits(teacher)
    press(teacher, "Finish")
    expect(ada.locator('[data-file="03-trumps.ipynb"]')).to_contain_text("1 of 10 done")
    wait_for_answers(server, [(name, "small-trump-beats-ace") for name in ("Ada", "Ada", "Cy")])


def test_a_latecomer_reads_their_secret_code_before_a_question_or_a_call(server, new_page):
    teacher, late = open_tab(new_page(), server, "lead"), new_page(**PHONE)
    heard = []
    late.on("websocket", lambda line: line.on("framereceived", lambda text: heard.append(text)))

    def waits_for_the_code_despite(news):
        wait_until(lambda: late.evaluate("1") and any(news in text for text in heard), 20, news)
        beats = len(heard)
        wait_until(lambda: late.evaluate("1") and '{"beat": true}' in heard[beats:], 20, "a beat")
        expect(late.get_by_role("dialog", name="Your teacher's question")).to_be_hidden()
        assert late.url == server.class_url
        press(late, "Got it")

    choose(teacher, lesson="03-trumps.ipynb", step="3")
    press(teacher, "Ask the class")
    late.goto(server.url)
    for button in ("Join the class", "No, I am new"):
        press(late, button)
    late.get_by_role("textbox", name="Nickname").fill("Late")
    late.keyboard.press("Enter")
    waits_for_the_code_despite("Who wins this trick?")
    press_in_question(late, "Owl")

    press(teacher, "Finish")
    late.locator('.class-strip [data-go="card"]').click()
    press(teacher, "Send everyone here")
    waits_for_the_code_despite("03-trumps.ipynb")
    arrive_at(late, "/03-trumps.ipynb*")


def press_in_question(page, name):
    page.locator(".class-over").get_by_role("button", name=name, exact=True).click()


def test_a_puzzle_is_tapped_out_set_solved_and_shared(server, new_page, axe):
    teacher = open_tab(new_page(), server, "puzzles")
    ada = signed_in(new_page(**PHONE), server, "Ada")
    press(teacher, "Make a puzzle")
    choose(teacher, kind="win", trumps="spades")
    for name in ("king of hearts", "Your hand", "two of spades", "ace of diamonds"):
        teacher.get_by_role("button", name=name).click()
        settled(teacher.locator(".whist"))
    teacher.reload()
    expect(settled(teacher.locator(".whist"))).to_contain_text("Answer: 2♠.")
    expect(teacher.get_by_role("button", name="Set it for the class")).to_be_in_viewport()
    teacher.set_viewport_size(PHONE["viewport"])
    expect(teacher.locator("button.whist-card:visible")).to_have_count(13)
    teacher.get_by_label("Title").fill("<i>Ruff</i>")
    axe(teacher)
    press(teacher, "Set it for the class")
    press(teacher, "Share")
    link = teacher.get_by_label("What to copy").input_value()

    task = ada.locator(".class-week").get_by_role("link", name="<i>Ruff</i>")
    task.wait_for()
    axe(ada)
    task.click()
    ada.wait_for_selector(".whist[data-ready]")
    ada.get_by_role("button", name="two of spades").click()
    press(ada, "Back to this week")
    expect(task).to_contain_text("Done")
    expect(open_tab(teacher, server, "week").get_by_text("Done by 1 of 1")).to_be_visible()
    press(teacher, "Unpin")
    expect(task).to_have_count(0)

    ada.goto(link)
    expect(wait_for_lesson(ada).locator(".whist:visible")).to_contain_text("<i>Ruff</i>")


@in_the_site
def test_homework_from_the_site_is_matched_merged_and_counted_once(
    server, page, new_page, open_lesson, tmp_path, axe
):
    fragment = (SAMPLES / "puzzle-link-1.txt").read_text(encoding="utf-8").strip()
    table = open_lesson("07-worked-deals", fragment).locator(".whist:visible")
    table.get_by_role("button", name="two of spades").click()
    expect(settled(table)).to_contain_text("Yes.")
    press(page, "All lessons")
    press_for_school(page, "Hand in")
    page.get_by_label("Your name").fill(" zoe ")
    axe(page, "dialog[open]")
    with page.expect_download() as download:
        press(page, "Make my file")
    download.value.save_as(tmp_path / download.value.suggested_filename)
    (tmp_path / "again.json").write_bytes(download.value.path().read_bytes())
    (tmp_path / "released.json").write_bytes((SAMPLES / "homework-1.json").read_bytes())
    (tmp_path / "photo.jpg").write_bytes(b"\xff\xd8")
    (tmp_path / ".DS_Store").write_bytes(b"")
    many = {f"step-{number}": [right()] for number in range(150)}
    nameless = {"format": 1, "name": "<b>me</b>", "attempts": many}
    (tmp_path / "mine.json").write_text(json.dumps(nameless), encoding="utf-8")

    Caller(server).board("list", "PUT", {"names": ["Zoë", "Sam B", "Sam S"]})
    teacher = open_tab(new_page(), server, "homework")
    expect(teacher.get_by_text("Drop the files")).to_be_visible()
    folder = {"items": [], "files": [str(tmp_path)], "dragOperationsMask": 1}
    devtools = teacher.context.new_cdp_session(teacher)
    for kind in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": kind, "x": 500, "y": 250, "data": folder})
    expect(teacher.locator(".board-bad")).to_have_text(re.compile("photo.jpg.*damaged"))
    press(teacher, "Add 3 files to the records")
    expect(teacher.get_by_text("Handed in before")).to_be_visible()
    expect(teacher.get_by_text("From “<b>me</b>”")).to_be_visible()
    axe(teacher)
    teacher.get_by_label("Whose is mine.json?").focus()
    teacher.get_by_label("Whose is mine.json?").select_option(label="Sam S")
    press(teacher, "Add 1 file to the records")
    expected = [("Zoë", "A puzzle that is not on your list"), ("Sam B", "follow-a-spade")]
    wait_for_answers(server, [*expected, *(("Sam S", exercise) for exercise in many)])


def test_the_tabs_keep_still_and_a_double_click_on_check_unticks_nobody(server, new_page):
    teacher = open_board(new_page(**PROJECTOR), server)
    expect(teacher.get_by_role("link", name="Make a class list")).to_be_visible()
    tabs = teacher.locator(".board-tabs").bounding_box()
    for tab in ("lead", "list"):
        assert open_tab(teacher, server, tab).locator(".board-tabs").bounding_box() == tabs
    names = ["First name", *(f"Ad{end}" for end in "abcdefghijklmnop")]
    teacher.get_by_label("Paste names").fill("\n".join(names))
    teacher.get_by_role("button", name="Check the names").dblclick()
    expect(teacher.locator("#board-add")).to_have_text("Add 16 pupils")


def test_a_class_of_35_prints_as_one_grid_and_a_page_for_each_child(server, page, axe):
    Caller(server).board("list", "PUT", {"names": [f"Christabella {n}" for n in range(34)]})
    ada = Caller(server).join("Ada")
    ada.work(*(miss("practice-test", id, tests=[id]) for id in MISTAKES))
    ada.work(*(right(f"puzzles-{game}-{one}-1-0000000a") for game in GAMES for one in THEMES))
    ada.work(*(finish(f"ladder-{game}-badger{end}") for game in GAMES for end in ("", "-won")))
    comment = open_tab(page, server, "reports").get_by_label("Comment").first
    axe(page)
    comment.fill(words := "<b>Ada</b> tries hard. " * 13)
    wait_until(lambda: Caller(server).export("reports")[0]["Comment"] == f"'{words.strip()}")
    page.reload()
    expect(comment).to_have_value(words.strip())
    page.set_viewport_size(PROJECTOR["viewport"])
    assert page.locator(".board-scroll").evaluate("grid => grid.scrollWidth == grid.clientWidth")
    page.set_viewport_size({"width": 360, "height": 640})
    assert fits(page)

    def printed(paper="A4"):
        return [one.extract_text() for one in PdfReader(io.BytesIO(page.pdf(format=paper))).pages]

    assert len(printed("Letter")) == len(printed()) == 36
    page.evaluate("() => { window.print = () => {}; }")
    press(page, "Print the grid")
    [grid] = printed()
    assert grid.count("Christabella") == 34
    page.get_by_role("button", name="Print", exact=True).first.click()
    [ada] = printed()
    assert "<b>Ada</b> tries hard." in ada and "Christabella" not in ada
    assert "Puzzles right first time" in ada and "Won 3 of 3 games" in ada
