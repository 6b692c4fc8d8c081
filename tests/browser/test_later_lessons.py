"""Lessons 8, 10 and 11, worked through on a phone."""

import csv
import re

import pytest
from playwright.sync_api import expect

from tests.browser.tables import PHONE, hurry, settled
from tests.lessons import course
from tests.lessons.answer_key import right_choices
from whist_core import Card
from whist_core.teaching.chances.long_runs import GAMES


@pytest.fixture
def phone(new_page):
    page = new_page(**PHONE)
    hurry(page)
    return page


def press(table, name):
    if isinstance(name, Card):
        name = re.compile(f"^{name.name}")
    # Two quick taps on one spot are a double tap, which the table ignores on purpose.
    table.get_by_role("button", name=name, exact=True).click()
    settled(table)


def guess(table):
    table.locator('[data-style="tile"]').first.click()
    settled(table)


def expect_charts(table, count=1):
    charts = table.get_by_role("img", name=re.compile("^Chart: "))
    expect(charts).to_have_count(count)
    for chart in charts.all():
        assert chart.evaluate("image => image.decode().then(() => image.clientWidth)") > 300


def start_and_stop(table, start):
    """The run is held, or it could be over before Stop is pressed."""
    table.evaluate("table => table.toggleAttribute('data-held')")
    press(table, start)
    expect_charts(table)
    press(table, "Stop")
    table.evaluate("table => table.toggleAttribute('data-held')")


def expect_no_sideways_scroll(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def activities_of(number):
    (lesson,) = (lesson for lesson in course.COURSE if lesson.number == number)
    return {activity.id: activity for activity in course.activities(lesson)}


def tables_of(page, activities):
    return {id: page.locator(".whist").nth(place) for place, id in enumerate(activities)}


def test_a_pupil_works_through_strategy(open_lesson, phone, axe):
    activities = activities_of(8)
    tables = tables_of(open_lesson("08-strategy", page=phone), activities)

    lucky = tables["sure-of-both-tricks"]
    press(lucky, re.compile("^ace of hearts"))
    expect(lucky.get_by_role("status")).to_contain_text("only with luck")
    expect(lucky.get_by_role("img", name=re.compile("king of hearts"))).to_be_visible()
    press(lucky, "Try again")

    for id, table in tables.items():
        activity = activities[id]
        match type(activity).__name__:
            case "GuessAndTry":
                guess(table)
                press(table, "See the evidence")
                expect_charts(table)
            case "OneQuestion" | "HiddenHands":
                press(table, *right_choices(id))
            case "PlayOut":
                for move in right_choices(id):
                    expect(table).to_contain_text(re.compile("Your (turn|lead)"))
                    press(table, move)
    tables["tip-ranks"].get_by_text("The numbers").tap()
    expect(phone.get_by_text("You have finished this lesson")).to_be_visible()
    expect(phone.locator('.prose a[href="09-practice.ipynb"]')).to_be_visible()
    expect_no_sideways_scroll(phone)
    axe(phone)


def test_a_pupil_works_through_chances(open_lesson, phone, axe):
    activities = activities_of(10)
    tables = tables_of(open_lesson("10-chances", page=phone), activities)
    first = tables["chance-no-trump"]
    first.get_by_role("slider").tap(position={"x": 40, "y": 22})
    expect(first.get_by_role("slider")).not_to_have_value("50")
    predicted = first.get_by_role("slider").input_value()
    axe(phone, ".whist")

    for id, table in tables.items():
        experiment = activities[id].experiment
        guess(table) if experiment.guesses else press(table, "Predict")
        if id == "chance-dog-returns":
            start_and_stop(table, "Play 1,000")
            expect(table.get_by_role("status")).to_contain_text("It happened in")
        else:
            press(table, "Deal 10" if experiment.unit == "deals" else "Play 10")
        expect_charts(table)
    expect(first).to_contain_text(f"Your prediction: {predicted}%")

    press(first, "Deal 100")
    expect(first.get_by_role("status")).to_contain_text("out of 110")
    with phone.expect_download() as download:
        press(first, "Download CSV")
    rows = list(csv.DictReader(download.value.path().read_text(encoding="utf-8").splitlines()))
    assert (download.value.suggested_filename, rows[-1]["deals"]) == ("no-trump.csv", "110")

    press(tables["chance-seats"], f"See {GAMES:,} games")
    expect_charts(tables["chance-seats"], 2)
    expect(phone.get_by_text("You have finished this lesson")).to_be_visible()
    expect(phone.locator('.prose a[href="11-write-a-player.ipynb"]')).to_be_visible()
    expect_no_sideways_scroll(phone)
    axe(phone)


def test_a_pupil_reads_the_players_and_starts_their_tournaments(open_lesson, phone, axe):
    activities = activities_of(11)
    tables = tables_of(open_lesson("11-write-a-player", page=phone), activities)
    expect(phone.locator("pre", has_text="def shrewd(view):")).to_be_visible()
    expect(phone.get_by_text("whist lab my-lessons")).to_be_visible()
    expect(phone.get_by_role("progressbar")).to_have_count(0)

    first, bug = tables.pop("first-tournament"), tables.pop("find-the-bug")
    press(first, "Start")
    expect(first.get_by_role("status")).to_contain_text("loses to steady")
    expect_charts(first)

    press(bug, "Start")
    expect(bug.get_by_role("status")).to_contain_text("The player chose")
    expect(bug.locator(".whist-felt")).to_be_visible()

    for table in tables.values():
        start_and_stop(table, "Start")
        expect(table.get_by_role("button", name="Carry on")).to_be_visible()
    expect_no_sideways_scroll(phone)
    axe(phone)
