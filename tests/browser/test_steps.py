"""A lesson, one step at a time: from the first to the stars, and every way back to one's place."""

import re
from contextlib import closing

import pytest
from nbformat.v4 import new_markdown_cell
from playwright.sync_api import expect

from tests.browser.chromium import in_every_host, in_the_site, under_voila, wait_for_lesson
from tests.browser.servers import bare_host
from tests.browser.steps import (
    button,
    choose,
    expect_step,
    onward,
    solve,
    step_link,
    step_of,
    table_of,
)
from tests.browser.tables import finger_on, hurry, settled
from tests.course.own_lessons import IMPORTS, exercise, write_lesson
from tests.lessons.course import COURSE, activities

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
FOCUS = """() => {
  const e = document.activeElement, { top, bottom, width } = e.getBoundingClientRect();
  const seen = width > 0 && top >= 0 && bottom <= innerHeight && getComputedStyle(e).outlineStyle !== "none";
  return seen && e.matches("button, a, [role=status]") ? "" : e.outerHTML.slice(0, 150);
}"""  # noqa: E501


def click(target):
    target.dispatch_event("click")


def stars(page):
    return page.get_by_role("img", name=re.compile("out of 3"))


# test_fit.py takes every one of the first five lessons.
@in_the_site
def test_a_lesson_is_taken_from_first_step_to_stars_by_touch(new_page, open_lesson, axe):
    page, lesson = new_page(**PHONE), COURSE[3]
    hurry(page)
    open_lesson(lesson.file, page=page)
    tap = finger_on(page)
    for number, activity in enumerate(activities(lesson), 1):
        expect_step(page, number)
        expect(onward(page)).to_have_count(0)
        solve(page, activity, tap)
        expect(step_link(page, number)).to_have_accessible_name(f"Step {number}, done")
        if number == lesson.number * 2:
            axe(page)
        tap(onward(page))
    expect(stars(page)).to_have_accessible_name("3 stars out of 3")
    expect(
        page.get_by_role("link", name=f"Next lesson {COURSE[lesson.number].title}")
    ).to_be_visible()


def test_a_lesson_is_taken_by_keyboard_with_the_focus_always_in_sight(page, open_lesson, axe):
    hurry(page)
    open_lesson(COURSE[4].file)

    def press(target):
        ahead = "el => !(el.compareDocumentPosition(document.activeElement) & 4)"
        for _ in range(6):
            if target.evaluate("el => el === document.activeElement"):
                page.keyboard.press("Enter")
                page.wait_for_function("!document.querySelector('.whist[aria-busy]')")
                assert page.evaluate(FOCUS) == ""
                return
            page.keyboard.press("Tab" if target.evaluate(ahead) else "Shift+Tab")
        raise AssertionError("the keyboard is not near it")

    for activity in activities(COURSE[4]):
        solve(page, activity, press)
        expect(onward(page)).to_be_focused()
        press(onward(page))
    expect(stars(page)).to_have_accessible_name("3 stars out of 3")
    expect(page.get_by_role("link", name="Next lesson")).to_be_focused()
    axe(page)


def test_the_focus_rests_on_the_words_while_the_last_trick_is_read(page, open_lesson):
    table = table_of(open_lesson(COURSE[2].file, "#draw-the-trump-first"))
    for card in ("king of spades", "ace of hearts"):
        expect(button(table, card)).to_be_enabled()
        button(table, card).press("Enter")
        expect(button(table, card)).to_have_count(0)
    expect(table.get_by_role("status")).to_be_focused()
    assert page.evaluate(FOCUS) == ""
    expect(onward(page)).to_be_focused()


@in_every_host
def test_back_a_reload_and_a_link_come_to_the_same_step(page, open_lesson):
    open_lesson(COURSE[1].file, "#follow-with-a-low-heart")
    expect_step(page, 4)
    step_link(page, 13).click()
    expect_step(page, 13)
    assert page.url.endswith("#step-13")
    page.go_back()
    expect_step(page, 4)
    page.get_by_role("button", name="Skip").click()
    assert page.url.endswith("#follow-high-or-low")
    page.reload()
    expect_step(wait_for_lesson(page), 5)

    page.get_by_role("link", name="All lessons").click()
    expect(page.get_by_role("link", name="Carry on")).to_have_attribute("href", re.compile("r-low"))
    page.go_back()
    expect_step(wait_for_lesson(page), 5)

    for address, number in [("#step-2", 2), ("#Remember", 14), ("#step-99", 1), ("#%E0%", 1)]:
        page.evaluate("address => location.hash = address", address)
        expect_step(page, number)


@under_voila
def test_a_lost_connection_is_seen_in_a_slideshow_and_comes_back_to_its_step(page, open_lesson):
    page.watch.allow("404")
    open_lesson(COURSE[1].file, "#follow-high-or-low")
    page.get_by_role("button", name="Full screen").click()
    page.route("**/api/kernels/*", lambda route: route.fulfill(status=404))
    expect(page.get_by_role("alert")).to_be_in_viewport()
    assert page.evaluate(
        "document.fullscreenElement.contains(document.querySelector('[role=alert]'))"
    )
    page.unroute("**/api/kernels/*")
    with page.expect_navigation():
        page.get_by_role("button", name="Carry on").click()
    expect_step(wait_for_lesson(page), 5)


@under_voila
def test_a_clicker_steps_through_the_cards_and_then_turns_the_step(page, open_lesson):
    table = table_of(open_lesson(COURSE[0].file, "?view=page"))
    page.get_by_role("button", name="Full screen").click()
    forward = button(table, "Next").bounding_box()
    for key, cards in [("PageDown", 1), ("ArrowRight", 2), ("PageUp", 1), ("ArrowDown", 2)]:
        page.keyboard.press(key)
        expect(table.locator(".whist-slot .whist-card")).to_have_count(cards)
        assert button(table, "Next").bounding_box() == forward
    page.keyboard.press("PageDown")
    expect(onward(page)).to_be_visible()
    for key, number in [("PageDown", 2), ("ArrowRight", 3), ("ArrowRight", 4), ("ArrowLeft", 3)]:
        page.keyboard.press(key)
        expect_step(page, number)
    felt = table.locator(".whist-felt").bounding_box()
    assert felt["width"] * felt["height"] > 0.45 * 1100 * 800

    page.get_by_role("button", name="Leave full screen").click()
    expect(page.get_by_text("Find all the clubs.")).to_be_in_viewport()
    expect(step_of(page)).to_have_count(13)


def test_stepping_buttons_stay_put_on_a_phone_however_long_the_words(new_page, open_lesson):
    table = table_of(open_lesson(COURSE[4].file, page=new_page(**PHONE)))
    places, said = [], set()
    while button(table, "Next").is_enabled():
        places.append([button(table, name).bounding_box() for name in ("Back", "Next")])
        click(button(table, "Next"))
        said.add(settled(table).bounding_box()["height"])
    assert len(said) > 1
    assert all(place == places[0] for place in places)


def test_a_double_tap_on_next_or_on_the_bar_turns_once(new_page, open_lesson):
    page = open_lesson(COURSE[0].file, "#ace-beats-king", page=new_page(**PHONE))
    choose(table_of(page), ["Hare"], click)
    for target, number in [(onward(page), 8), (step_link(page, 10), 10)]:
        box = target.bounding_box()
        page.mouse.dblclick(box["x"] + 20, box["y"] + 20, delay=50)
        expect_step(page, number)


def test_a_worked_deal_keeps_its_words_in_sight_and_its_buttons_still(new_page, open_lesson):
    table = table_of(open_lesson(COURSE[6].file, "deal=03-small-trump", page=new_page(**PHONE)))
    forward = table.get_by_role("button", name="Next", exact=True)
    place = forward.bounding_box()
    while forward.is_enabled():
        click(forward)
        expect(settled(table)).to_be_in_viewport(ratio=0.99)
        assert forward.bounding_box() == pytest.approx(place, abs=1)


def test_in_a_long_step_the_focus_is_in_sight_and_a_clicker_scrolls_first(page, open_lesson):
    open_lesson(COURSE[10].file, "#find-the-bug")
    page.set_viewport_size({"width": 1000, "height": 500})
    page.get_by_role("button", name="Full screen").click()
    expect(page.locator(":focus")).to_be_in_viewport()
    page.keyboard.press("PageDown")
    expect_step(page, 2)
    assert step_of(page).evaluate("step => step.scrollTop") > 200


@under_voila
def test_printing_gives_every_step_at_the_width_of_the_paper(page, open_lesson):
    open_lesson(COURSE[1].file, "#step-3")
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 700, "height": 1000})
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    felts = [felt.bounding_box() for felt in page.locator(".whist-felt").all()]
    assert len(felts) == len(activities(COURSE[1]))
    assert all(600 < felt["width"] <= 700 and felt["height"] < 500 for felt in felts)
    expect(page.get_by_role("heading", name="Remember")).to_be_visible()
    expect(page.get_by_role("navigation", name="Steps")).to_be_hidden()


def test_the_computer_waits_in_a_step_that_is_not_on_the_screen(page, open_lesson):
    page.clock.install()
    table = open_lesson(COURSE[0].file).locator('[data-exercise="win-both-tricks"] .whist')
    hidden = table.locator(".whist-slot .whist-card")
    page.clock.run_for(5000)
    settled(table)
    expect(hidden).to_have_count(0)
    step_link(page, 11).click()
    expect(hidden).to_have_count(1)


@pytest.fixture
def five_questions(browser, package, tmp_path):
    cells = [cell for id in "abcde" for cell in (new_markdown_cell(f"Words {id}"), exercise(id))]
    write_lesson(tmp_path / "mine.ipynb", IMPORTS, *cells)
    with closing(bare_host(tmp_path, package=package)) as server:
        yield server.url


def test_a_teachers_notebook_has_steps_stars_and_a_second_go(five_questions, page, open_lesson):
    table = table_of(open_lesson("mine", base=five_questions))

    def answer(id, *choices):
        expect(step_of(page).locator(".prose")).to_have_text(f"Words {id}")
        expect(onward(page)).to_have_count(0)
        choose(table, choices, click)
        click(onward(page))

    for id in "abc":
        answer(id, "Fox", "Owl")
    click(page.get_by_role("button", name="Skip"))
    answer("e", "Owl")
    expect(stars(page)).to_have_accessible_name("0 stars out of 3")
    click(page.get_by_role("button", name="Do the rest"))
    answer("d", "Owl")
    expect(stars(page)).to_have_accessible_name("1 star out of 3")

    click(page.get_by_role("button", name="Try the missed ones again"))
    answer("a", "Owl")
    page.reload()
    wait_for_lesson(page)
    answer("b", "Fox", "Owl")
    answer("c", "You", "Owl")
    expect(stars(page)).to_have_accessible_name("2 stars out of 3")
    click(page.get_by_role("button", name="Try the missed ones again"))
    answer("b", "Owl")
    click(page.get_by_role("button", name="Skip"))
    expect(stars(page)).to_have_accessible_name("3 stars out of 3")
    tries = page.evaluate("whistProgress.read().attempts.a.map((one) => [one.right, one.first])")
    assert tries == [[False, True], [True, False], [True, False]]

    click(page.get_by_role("button", name="Try the missed one again"))
    page.evaluate("whistProgress.clear()")
    expect(page.get_by_role("link", name=re.compile("done$"))).to_have_count(0)
    answer("c", "Owl")
    expect_step(page, 4)
