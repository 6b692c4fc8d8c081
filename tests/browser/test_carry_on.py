"""The course page's stars, and where it sends a pupil."""

import pytest
from playwright.sync_api import expect

from tests.lessons.course import COURSE

FILE = {lesson.number: lesson.file for lesson in COURSE}
IDS = {lesson.number: lesson.exercise_ids for lesson in COURSE}


@pytest.fixture
def course(page, voila):
    """The course page, with a clock that never gives the same time twice."""
    page.add_init_script("{ let now = Date.now(); Date.now = () => ++now; }")
    page.goto(voila.url)
    return page


def answer(page, ids, right=True):
    add = "whistProgress.addAttempt(id, { right, first: true })"
    page.evaluate(f"([ids, right]) => ids.forEach((id) => {add})", [ids, right])


def visit(page, lesson, step):
    """As if the pupil turned to that step, and came back with the Back button."""
    script = """async ([file, step]) => {
      (await import("/whist/static/place.js")).notePlace(file, { step });
      dispatchEvent(new Event("pageshow"));
    }"""
    page.evaluate(script, [FILE[lesson], step])


def row(page, lesson):
    return page.locator(f'[data-file="{FILE[lesson]}"]')


def leads_to(link):
    return link.get_attribute("href").rpartition("/")[2]


def button(page):
    link = page.locator("#course-learn")
    return link.inner_text(), leads_to(link)


def test_a_lesson_shows_its_progress_and_then_its_stars(course, axe):
    for lesson, missed in ((1, 0), (2, 4), (3, 8)):
        answer(course, IDS[lesson][:missed], right=False)
        answer(course, IDS[lesson])
    answer(course, IDS[4][:3])
    for lesson, name in ((1, "3 stars"), (2, "2 stars"), (3, "1 star"), (5, "0 stars")):
        stars = row(course, lesson).get_by_role("img", name=f"{name} out of 3")
        fills = stars.locator("svg").evaluate_all("all => all.map(s => getComputedStyle(s).fill)")
        assert [fill != "none" for fill in fills] == [n < int(name[0]) for n in range(3)]
    expect(row(course, 4).get_by_role("img")).to_have_count(0)
    expect(row(course, 4).locator("progress:visible")).to_have_attribute("value", "3")
    axe(course)


def test_carry_on_follows_the_place_on_this_device_until_the_lesson_is_finished(course):
    assert button(course) == ("Learn", FILE[1])
    visit(course, 2, "step-3")
    assert button(course) == ("Carry on", f"{FILE[2]}#step-3")
    visit(course, 3, IDS[3][4])
    answer(course, IDS[3][4:5])
    assert button(course) == ("Carry on", f"{FILE[3]}#{IDS[3][4]}")
    assert leads_to(row(course, 2).get_by_role("link")) == f"{FILE[2]}#step-3"
    visit(course, 3, "end")
    assert button(course) == ("Carry on", f"{FILE[3]}#{IDS[3][0]}")
    answer(course, IDS[4] + IDS[3])
    visit(course, 3, "end")
    assert button(course) == ("Carry on", FILE[5])
    assert leads_to(row(course, 3).get_by_role("link")) == FILE[3]


@pytest.mark.parametrize("placed", [None, 1, 2])
def test_newer_answers_from_elsewhere_lead_to_the_first_unfinished_exercise(course, placed):
    if placed:
        visit(course, placed, "step-2")
    answer(course, IDS[2][:3])
    assert button(course) == ("Carry on", f"{FILE[2]}#{IDS[2][3]}")


def test_the_next_pupil_starts_at_the_beginning(course):
    visit(course, 2, "step-3")
    course.evaluate("whistProgress.clear()")
    assert button(course) == ("Learn", FILE[1])
    assert leads_to(row(course, 2).get_by_role("link")) == FILE[2]


def test_someone_who_has_only_played_has_still_to_learn(course):
    assert leads_to(course.get_by_role("link", name="Play now")) == f"{FILE[6]}?play=now"
    visit(course, 6, IDS[6][0])
    assert button(course) == ("Learn", FILE[1])
    visit(course, 1, "step-3")
    visit(course, 6, IDS[6][0])
    assert button(course) == ("Carry on", f"{FILE[1]}#step-3")


def test_a_lesson_that_is_begun_goes_on_from_its_exercises_after_a_game(course):
    answer(course, IDS[12][:2])
    visit(course, 12, IDS[12][-1])
    assert button(course) == ("Carry on", f"{FILE[12]}#{IDS[12][2]}")


@pytest.mark.parametrize("lesson", [7, 9, 12, 13])
def test_a_visit_by_a_tile_leaves_a_pupil_where_they_were_on_the_path(course, lesson):
    visit(course, 2, "step-3")
    visit(course, lesson, IDS[lesson][-1])
    answer(course, IDS[lesson][-1:])
    assert button(course) == ("Carry on", f"{FILE[2]}#step-3")
    expect(course.locator(".course-lessons > [aria-current] h3")).to_have_text("Following suit")
    assert leads_to(row(course, lesson).get_by_role("link")) == FILE[lesson]


def test_only_a_pupil_who_has_begun_a_lesson_for_older_students_is_sent_to_one(course):
    older = course.locator("h2:text('For older students') + ol h3")
    expect(older).to_have_text(["Chances", "Write a player", "Write the rules"])
    answer(course, [id for lesson in (*range(2, 10), 12, 13) for id in IDS[lesson]])
    visit(course, 10, "step-1")
    assert button(course) == ("Carry on", FILE[1])
    answer(course, IDS[1])
    assert button(course) == ("Carry on", FILE[1])
    expect(course.get_by_text("Well done!")).to_be_visible()
    answer(course, IDS[10])
    assert button(course) == ("Carry on", FILE[11])


def test_a_server_sends_nobody_on_to_a_lesson_that_needs_its_code_changed(course):
    answer(course, IDS[14][:1], right=False)
    assert button(course) == ("Carry on", FILE[1])
    answer(course, [id for lesson in range(1, 14) for id in IDS[lesson]])
    expect(course.get_by_text("Well done!")).to_be_visible()
