"""Pupils of two teachers' classes, on devices at home and at school."""

import csv
import io
import json
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.board_steps import PUPIL_ROWS, answer, press
from tests.browser.chromium import arrive_at, wait_for_lesson
from tests.browser.servers import ROOT, wait_until
from tests.browser.steps import choose, table_of
from tests.browser.tables import PHONE, turn_to
from tests.lessons.answer_key import right_choices

pytestmark = pytest.mark.long

EXERCISE = "follow-a-spade"
NO_CONNECTION = ("ERR_INTERNET_DISCONNECTED", "ERR_FAILED", "WebSocket")
SAMPLE = ROOT / "tests" / "formats" / "samples" / "browser-family-1.json"


@pytest.fixture(scope="module")
def teachers(school):
    return school.teacher("Ms Hazel"), school.teacher("Mr Rowan")


@pytest.fixture
def hazel(school, teachers):
    return new_class(school, teachers[0], "Hazel", "Ada", "Ben")


@pytest.fixture
def rowan(school, teachers):
    return new_class(school, teachers[1], "Rowan", "Cy")


@pytest.fixture
def device(new_page):
    """A phone that never starts Python, which saves time."""

    def open_():
        page = new_page(**PHONE)
        page.context.add_init_script("window.Worker = class { terminate() {} }")
        return page

    return open_


@pytest.fixture
def page(device):
    return device()


def new_class(school, teacher, name, *pupils):
    id = teacher.make_class(name, *pupils)

    def answers():
        sheet = teacher.ask("GET", f"/c/{id}/whist/board/answers.csv").body.decode("utf-8-sig")
        return sorted((r["Nickname"], r["Exercise"]) for r in csv.DictReader(io.StringIO(sheet)))

    def open_board(page):
        cookies = teacher.cookies.items()
        page.context.add_cookies([{"name": n, "value": v, "url": school.url} for n, v in cookies])
        page.goto(f"{school.url}c/{id}/whist/board")
        return page

    return SimpleNamespace(
        id=id, teacher=teacher, cards=school.cards(id), answers=answers, open_board=open_board
    )


def expect_answers(in_class, *expected):
    wait_until(lambda: len(in_class.answers()) >= len(expected), 20, "the answers")
    assert in_class.answers() == sorted(expected)


def expect_pupil(page, name):
    expect(page.locator(".class-strip strong")).to_have_text(name)


def scan(page, in_class, name, then=None):
    page.goto(in_class.cards[name].link)
    if then:
        expect(page.get_by_text("Is this your family's device?")).to_be_visible()
        press(page, then)
    expect_pupil(page, name)
    return page


@contextmanager
def offline(page):
    page.watch.allow(*NO_CONNECTION)
    page.context.set_offline(True)
    yield
    page.context.set_offline(False)


def listed(page):
    return page.locator(".site-children bdi:visible")


def test_work_done_offline_at_home_reaches_her_own_teacher_once(
    school, hazel, rowan, new_page, device
):
    ours, theirs = hazel.open_board(new_page()), rowan.open_board(new_page())
    ada, cy = scan(new_page(**PHONE), hazel, "Ada"), scan(device(), rowan, "Cy")
    answer(cy, "lead-anything")
    expect(ada.locator("#site-kept")).to_contain_text("no internet")
    with offline(ada):
        ada.reload()
        press(ada, "Play with friends")
        expect(ada.get_by_role("dialog")).to_contain_text("That needs the internet.")
        press(ada, "OK")
        press(ada, "Learn")
        choose(
            turn_to(wait_for_lesson(ada), EXERCISE), right_choices(EXERCISE), lambda c: c.click()
        )
        expect(table_of(ada).get_by_role("status")).to_contain_text("Yes.")
        ada.reload()
        expect(ada.locator(".class-strip")).to_contain_text("will go to your teacher later")
        ada.close()
        assert hazel.answers() == []

    # The front page belongs to no class.
    ada = ada.context.new_page()
    ada.goto(school.url)
    expect(ours.locator(PUPIL_ROWS, has_text="Ada")).to_contain_text("1 of 1")
    with ada.expect_response("**/class/work"):
        listed(ada).click()
    expect(theirs.locator(PUPIL_ROWS, has_text="Cy")).to_contain_text("1 of 1")
    expect(theirs.locator("body")).not_to_contain_text("Ada")

    ada.evaluate("localStorage.clear()")
    scan(ada, hazel, "Ada")
    expect(ada.locator("main")).to_contain_text("1 of 11 done")
    assert (hazel.answers(), rowan.answers()) == ([("Ada", EXERCISE)], [("Cy", "lead-anything")])


def test_the_teacher_leads_a_pupil_whose_pages_take_each_others_place(hazel, new_page, page):
    teacher, ada = hazel.open_board(new_page()), scan(page, hazel, "Ada")
    ada.evaluate("window.isSameDocument = true")
    press(ada, "Learn")
    expect(ada.locator(".lesson-step:visible")).to_be_visible()
    expect_pupil(ada, "Ada")
    expect(teacher.locator('[data-key^="place-"]', has_text="Ada")).to_contain_text("Following")
    press(teacher, "Teach")
    press(teacher, "Lead")
    press(teacher, "Eyes up")
    cover = ada.locator(".class-over:modal")
    expect(cover).to_contain_text("Eyes up")
    ada.go_back()
    expect(ada.locator(".course-hero")).to_be_attached()
    expect(cover).to_be_visible()
    press(teacher, "Lift the cover")
    teacher.locator('select[data-key="step"]').select_option("2")
    press(teacher, "Ask the class")
    expect(cover).to_have_attribute("aria-label", "Your teacher's question")
    ada.go_forward()
    expect(ada.locator(".lesson")).to_be_attached()
    cover.locator("button.whist-card:not([aria-disabled])").first.click()
    expect(teacher.get_by_text("1 of 1 ha")).to_be_visible()
    assert ada.evaluate("window.isSameDocument")


def test_brothers_and_sisters_choose_who_they_are(hazel, rowan, page, axe):
    home = scan(page, hazel, "Ada")
    scan(home, rowan, "Cy", then="Yes, it is my family's")
    scan(home, hazel, "Ben", then="Yes, it is my family's")
    with offline(home):
        answer(home, "bens")
        press(home, "Not you?")
        expect(listed(home)).to_have_text(["Ada", "Ben", "Cy"])
        expect(home.locator("#class-family small").last).to_contain_text("Rowan")
        axe(home, "dialog[open]")
        listed(home).get_by_text("Ada").click()
        expect_pupil(home, "Ada")
        answer(home, "adas")
        assert list(home.evaluate("whistProgress.read().attempts")) == ["adas"]
        for name in ("Not you?", "Forget me on this device", "Yes, forget me", "Choose your name"):
            press(home, name)
        expect(listed(home)).to_have_text(["Ben", "Cy"])
    listed(home).get_by_text("Cy").click()
    arrive_at(home, f"/c/{rowan.id}/")
    expect_pupil(home, "Cy")
    expect_answers(hazel, ("Ada", "adas"), ("Ben", "bens"))
    assert rowan.answers() == []


def test_a_schools_tablet_lists_no_classmates_and_loses_no_work(school, hazel, rowan, page):
    scan(page, hazel, "Ada").watch.allow(*NO_CONNECTION)
    page.route(f"**/c/{hazel.id}/whist/class/work", lambda route: route.abort())
    answer(page, "adas")
    scan(page, rowan, "Cy", then="No, other people use it")
    page.unroute_all()
    scan(page, hazel, "Ben")
    assert page.evaluate("whistProgress.read().attempts") == {}
    page.goto(school.url)
    expect(listed(page)).to_have_text(["Ben"])
    expect_answers(hazel, ("Ada", "adas"))


def test_a_lone_child_loses_nothing_to_a_wrong_tap_or_a_new_card(school, hazel, page):
    scan(page, hazel, "Ada").watch.allow(*NO_CONNECTION, "410")
    page.route("**/class/work", lambda route: route.abort())
    answer(page, "adas")
    for name in ("Not you?", "No, I am someone else"):
        press(page, name)
    page.reload()
    listed(page).click()
    expect_pupil(page, "Ada")

    cancelled = hazel.teacher.ask("DELETE", f"/c/{hazel.id}/whist/board/pupils/1/card")
    assert cancelled.status < 300
    link = school.cards(hazel.id)["Ada"].link
    with offline(page):
        page.unroute_all()
        page.evaluate("link => { location.hash = new URL(link).hash; }", link)
        expect(page.get_by_role("alert")).to_contain_text("no connection")
    expect_answers(hazel, ("Ada", "adas"))


def test_a_stored_family_is_listed(school, page):
    page.goto(school.url)
    page.evaluate("items => Object.assign(localStorage, items)", json.loads(SAMPLE.read_bytes()))
    page.watch.allow("503")
    page.reload()
    expect(listed(page)).to_have_text(["Ada", "Ben", "Cy"])
