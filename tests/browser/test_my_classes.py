"""My classes, as a teacher who types no command meets it. The room is another loopback address."""

import io
import re
import socket

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.board_steps import PUPIL_ROWS, bring_in, enter, press
from tests.browser.chromium import wait_for_lesson
from tests.browser.servers import ROOM, ROOT, need_second_loopback, wait_until
from tests.browser.tables import PHONE

SAMPLES = ROOT / "tests" / "formats" / "samples"
LAPTOP = {"viewport": {"width": 1280, "height": 720}}
NO_SERVER = ("ERR_CONNECTION", "ERR_EMPTY_RESPONSE", "ERR_SOCKET", "WebSocket")


@pytest.fixture
def laptop(serve, tmp_path):
    need_second_loopback()
    return serve("--classes", tmp_path / "classes", "--ip", ROOM, "--max-lessons", 2)


def my_classes(page, server):
    page.goto(server.wait_for_output(r"http://\S+once=\S+")[0])
    expect(page.get_by_role("heading", name="My classes")).to_be_visible()
    return page


def card(page, name):
    return page.get_by_role("listitem").filter(has=page.get_by_text(name, exact=True))


def press_on(page, name, label):
    card(page, name).get_by_text(label, exact=True).click()


def choose(page, name, label):
    press_on(page, name, "More")
    press(page, label)


def make_class(page, name):
    press(page, "New class")
    page.get_by_label("Class name").fill(name)
    press(page, "Make the class")
    expect(page.get_by_role("link", name=name, exact=True)).to_be_visible()


def current(page):
    return page.locator("#classes-current h2")


def room_is_open(server):
    with socket.socket() as probe:
        return probe.connect_ex((ROOM, server.port)) == 0


def scan(element):
    return zxingcpp.read_barcode(Image.open(io.BytesIO(element.screenshot()))).text


@pytest.mark.long
def test_from_a_first_start_to_an_answer_on_the_board_and_on_to_a_second_class(
    laptop, new_page, axe
):
    teacher, tablet = my_classes(new_page(**LAPTOP), laptop), new_page(**PHONE)
    for page in (teacher, tablet):
        page.watch.allow(*NO_SERVER, "409", "503")
    axe(teacher)
    make_class(teacher, "Year 4 Oak")
    press(teacher, "Get ready")
    press(teacher, "Add pupils")
    teacher.get_by_label("Paste names").fill("Surname, First\nKing, Ada\nBrown, Sam")
    press(teacher, "Check the names")
    press(teacher, "Add 2 pupils")
    press(teacher, "Sign-in cards")
    adas_card = scan(teacher.locator(".board-slips li").first)
    press(teacher, "My classes")
    expect(card(teacher, "Year 4 Oak")).to_contain_text("2 pupils")
    assert not room_is_open(laptop)

    other_tab = teacher.context.new_page()
    other_tab.goto(teacher.url)
    press_on(other_tab, "Year 4 Oak", "More")
    teacher.get_by_role("button", name="Start the lesson").dblclick()
    expect(other_tab.get_by_text("The lesson is on")).to_be_visible()
    press(other_tab, "Archive")
    expect(other_tab.get_by_role("alert")).to_contain_text("End the lesson first")
    other_tab.close()
    expect(teacher.get_by_text("Everything is ready")).to_be_visible()
    axe(teacher)
    with teacher.expect_popup() as popup:
        press(teacher, "Open the projector's page")
    address = popup.value.locator(".projector-address").inner_text()
    assert address == f"http://{ROOM}:{laptop.port}"
    popup.value.close()

    tablet.goto(adas_card)
    expect(tablet.locator(".class-strip")).to_contain_text("You are Ada.")
    expect(tablet.get_by_role("link", name="My classes")).to_have_count(0)
    press(tablet, "Learn")
    wait_for_lesson(tablet).goto(tablet.url.partition("#")[0] + "#ace-beats-king")
    tablet.locator('[data-exercise="ace-beats-king"]').get_by_role("button", name="Hare").click()
    press(teacher, "Year 4 Oak")
    expect(teacher.locator(PUPIL_ROWS, has_text="Ada")).to_contain_text("1 of 1")

    teacher.go_back()
    make_class(teacher, "Year 5 Elm")
    press_on(teacher, "Year 5 Elm", "Start the lesson")
    press(teacher, "Yes, change class")
    expect(card(teacher, "Year 5 Elm").get_by_role("button", name="End the lesson")).to_be_visible()
    tablet.goto(address)
    enter(tablet, "Ben")
    press(teacher, "Year 5 Elm")
    expect(teacher.locator(f"{PUPIL_ROWS} th")).to_have_text(["Ben"])
    expect(teacher.locator(PUPIL_ROWS)).not_to_contain_text("1 of 1")

    press(teacher, "My classes")
    press(teacher, "End the lesson")
    expect(teacher.get_by_text("The lesson has ended")).to_be_visible()
    assert not room_is_open(laptop)
    asked = []
    teacher.on("request", lambda request: asked.append(request.url))
    press(teacher, "Quit")
    expect(teacher.get_by_role("heading", name="Knockout Whist has stopped")).to_be_visible()
    wait_until(lambda: laptop.process.poll() is not None, what="the server to stop")
    assert laptop.process.returncode == 0 and "Traceback" not in laptop.output
    assert [url for url in asked if "/whist/classes/" in url][-1].endswith("/quit")


@pytest.mark.long
def test_pupils_are_told_that_the_lesson_has_ended_and_carry_on_at_the_next(laptop, new_page):
    teacher, course = my_classes(new_page(**PHONE), laptop), new_page(**PHONE)
    make_class(teacher, "Year 4 Oak")
    press(teacher, "Start the lesson")
    expect(teacher.get_by_text("The lesson is on")).to_be_visible()
    course.watch.allow(*NO_SERVER, "404", "Connection lost")
    course.goto(f"http://{ROOM}:{laptop.port}")
    enter(course, "Ben")
    tables, lesson = course.context.new_page(), course.context.new_page()
    tables.goto(course.url.partition("voila/")[0] + "whist/play")
    expect(tables.locator("#class-screen .whist")).to_be_visible()
    lesson.goto(course.url)
    press(lesson, "Learn")
    wait_for_lesson(lesson)
    notices = [page.get_by_text("The lesson has ended.") for page in (course, tables, lesson)]

    press(teacher, "End the lesson")
    for notice in notices:
        expect(notice).to_be_visible()
    with lesson.expect_event("load"):
        press(teacher, "Start the lesson")
    wait_for_lesson(lesson)
    for notice in notices:
        expect(notice).to_be_hidden()

    teacher.get_by_role("link", name="Year 4 Oak", exact=True).click()
    press(teacher, "Teach")
    expect(teacher.get_by_role("main")).to_contain_text("Year 4 Oak")
    assert teacher.locator(".site-bar").bounding_box()["height"] < 60
    assert teacher.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_class_is_brought_in_copied_and_removed_and_each_step_can_be_taken_back(
    laptop, new_page, axe, tmp_path
):
    page = my_classes(new_page(**PHONE), laptop)
    page.watch.allow("400", "409", *NO_SERVER)
    press(page, "All lessons")
    expect(page.get_by_role("link", name="Learn", exact=True)).to_be_visible()
    assert page.locator(".site-bar").bounding_box()["height"] < 60
    press(page, "My classes")
    bring_in(page, SAMPLES / "deal-1.toml")
    expect(page.get_by_role("alert")).to_contain_text("not a class file")
    bring_in(page, SAMPLES / "class-4.sqlite")
    expect(card(page, "class-4")).to_contain_text("2 pupils")

    oak = "<b>Oak</b> & Zoë"
    choose(page, "class-4", "Rename")
    page.get_by_label("Class name").fill(oak)
    page.keyboard.press("Enter")
    with page.expect_download() as download:
        choose(page, oak, "Download a backup")
    assert re.search(r"Zoë \d{4}-\d\d-\d\d\.sqlite$", download.value.suggested_filename)
    download.value.save_as(backup := tmp_path / "backup.sqlite")

    choose(page, oak, "Start next year")
    page.get_by_label("Class name").fill("Pine")
    page.get_by_role("button", name="Make the class").dblclick()
    expect(card(page, "Pine")).to_contain_text("No pupils yet")
    page.goto(page.get_by_role("link", name="Pine").evaluate("link => link.href") + "/puzzles")
    expect(page.locator("main")).to_contain_text("A small trump")
    page.go_back()
    expect(current(page)).to_have_count(2)

    choose(page, oak, "Archive")
    expect(current(page)).to_have_text(["Pine"])
    press(page, "Undo")
    choose(page, oak, "Delete")
    expect(page.get_by_role("dialog")).to_contain_text("It has 2 pupils")
    axe(page)
    press(page, "Yes, delete it")
    expect(current(page)).to_have_text(["Pine"])
    page.reload()
    page.locator("summary", has_text="Deleted").click()
    press(page, "Put it back")
    expect(card(page, oak)).to_contain_text("Start the lesson")

    bring_in(page, backup)
    press(page, "Replace it")
    expect(page.get_by_text("The backup is restored")).to_be_visible()
    axe(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    choose(page, f"{oak} (before restoring)", "Delete for good")
    press(page, "Yes, delete it for good")
    expect(page.locator("summary", has_text="Deleted")).to_be_hidden()
    expect(card(page, oak)).to_contain_text("2 pupils")
    assert len(list((tmp_path / "classes").rglob("*.sqlite"))) == 2

    # A request that is under way as the server stops is cut short.
    page.watch.allow("status of 500")
    laptop.stop()
    expect(page.get_by_role("heading", name="Knockout Whist is not running")).to_be_visible()


def test_a_damaged_class_is_restored_from_its_backup_and_a_sound_one_can_be_kept_beside_it(
    laptop, page, tmp_path
):
    my_classes(page, laptop).watch.allow("409")
    bring_in(page, SAMPLES / "class-5.sqlite")
    name = current(page).inner_text()
    [file] = (tmp_path / "classes").glob("*.sqlite")
    file.write_bytes(file.read_bytes()[:5000])
    page.reload()
    with page.expect_file_chooser() as chooser:
        press(page, "Restore a backup")
    chooser.value.set_files(SAMPLES / "class-5.sqlite")
    press(page, "Yes, restore it")
    expect(page.get_by_text("The backup is restored")).to_be_visible()
    bring_in(page, SAMPLES / "class-5.sqlite")
    press(page, "Keep both")
    expect(current(page)).to_have_text([name, f"{name} (2)"])


def test_the_plan_says_when_its_lesson_is_not_on_and_my_classes_lifts_eyes_up(laptop, new_page):
    page = my_classes(new_page(**LAPTOP), laptop)
    for name in ("Oak", "Elm"):
        make_class(page, name)
    plan = page.context.new_page()
    plan.goto(page.get_by_role("link", name="Oak").evaluate("link => link.href") + "/plan")
    notice = plan.get_by_text("This class's lesson is not on")
    expect(notice).to_be_visible()
    press_on(page, "Oak", "Start the lesson")
    expect(notice).to_be_hidden()

    press(plan, "Eyes up")
    press(page, "Lift the cover")
    expect(plan.get_by_role("button", name="Eyes up")).to_be_visible()
    expect(page.get_by_role("button", name="Lift the cover")).to_have_count(0)

    plan.get_by_role("button", name="Ask 2.8").click()
    expect(plan.get_by_role("button", name="Finish")).to_be_visible()
    press_on(page, "Elm", "Start the lesson")
    press(page, "Yes, change class")
    expect(notice).to_be_visible()
    expect(plan.get_by_role("button", name="Finish")).to_have_count(0)


def test_a_request_that_is_mistaken_or_out_of_date_is_refused_and_changes_nothing(laptop, page):
    my_classes(page, laptop)
    proof = {"X-Whist-Proof": page.evaluate("localStorage['whist-proof']")}

    def ask(method, path, data=None, headers=proof):
        return page.request.fetch(f"{page.url}/{path}", method=method, data=data, headers=headers)

    oak, elm = (ask("POST", "new", {"name": name}).json()["id"] for name in ("Oak", "Elm"))
    assert ask("PUT", elm, {"state": "archived"}).ok and ask("PUT", elm, {"name": "Ash"}).ok
    assert ask("GET", f"{elm}/backup").body().startswith(b"SQLite format 3")
    for status, *request in (
        (400, "POST", "new", {"name": "  "}),
        (400, "POST", "new", {"name": "x" * 61}),
        (404, "POST", "new", {"name": "Pine", "puzzles_from": ["../oak"]}),
        (400, "POST", "bring-in?name=empty.sqlite", b""),
        (400, "PUT", oak, {"state": "lost"}),
        (404, "PUT", "zzzzzz", {"state": "deleted"}),
        (409, "DELETE", oak),
        (400, "PUT", "lesson", {"id": None}),
        (409, "PUT", "lesson", {"id": elm}),
        (403, "GET", "list", None, {}),
        (403, "GET", f"{oak}/backup", None, {}),
        (403, "DELETE", "lesson/cover", None, {}),
        (403, "POST", "quit", None, {}),
    ):
        reply = ask(*request)
        assert (reply.status, bool(reply.json()["reason"])) == (status, True), request
    classes = ask("GET", "list").json()["classes"]
    assert [(one["name"], one["state"]) for one in classes] == [
        ("Ash", "archived"),
        ("Oak", "current"),
    ]
    assert not room_is_open(laptop) and "Traceback" not in laptop.output
