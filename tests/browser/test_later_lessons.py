"""Lessons 8, 10 and 11, worked through on a phone."""

import csv
import re
from base64 import b64decode

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import in_every_host, in_the_site, under_voila
from tests.browser.steps import step_of
from tests.browser.tables import PHONE, hurry, settled, turn_to, turn_to_end
from tests.lessons import course
from tests.lessons.answer_key import right_choices
from whist_core import Card
from whist_core.games.knockout.chances.chance_charts import long_run_chart
from whist_core.games.knockout.chances.experiments import Run
from whist_core.games.knockout.chances.long_runs import GAMES
from whist_core.games.knockout.chances.strategy_charts import EVIDENCE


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


def last_drawing(table):
    """The kind of the table's last chart, and the picture itself."""
    source = table.get_by_role("img", name=re.compile("^Chart: ")).last.get_attribute("src")
    kind, picture = source.removeprefix("data:image/").split(";base64,")
    return kind, b64decode(picture)


def start_and_stop(table, start):
    """The run is held, or it could be over before Stop is pressed."""
    table.evaluate("table => table.toggleAttribute('data-held')")
    press(table, start)
    expect_charts(table)
    press(table, "Stop")
    table.evaluate("table => table.toggleAttribute('data-held')")


def activities_of(number):
    (lesson,) = (lesson for lesson in course.COURSE if lesson.number == number)
    return {activity.id: activity for activity in course.activities(lesson)}


def expect_a_sound_step(page, axe=None):
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert step_of(page).evaluate("step => step.scrollWidth") <= 360
    if axe:
        axe(page)


def expect_finished(page, axe, next_lesson):
    expect(turn_to_end(page)).to_contain_text(re.compile(r"You have \w+ stars?\."))
    expect(page.get_by_role("link", name="Next lesson")).to_have_attribute(
        "href", f"{next_lesson}.html"
    )
    expect_a_sound_step(page, axe)


@pytest.mark.long
def test_a_pupil_works_through_strategy(open_lesson, phone, axe):
    open_lesson("08-strategy", page=phone)

    lucky = turn_to(phone, "sure-of-both-tricks")
    press(lucky, re.compile("^ace of hearts"))
    expect(lucky.get_by_role("status")).to_contain_text("only with luck")
    expect(lucky.get_by_role("img", name=re.compile("king of hearts"))).to_be_visible()
    press(lucky, "Try again")

    first_of_its_kind = {type(each): each for each in reversed(activities_of(8).values())}
    for id, activity in activities_of(8).items():
        table = turn_to(phone, id)
        match type(activity).__name__:
            case "GuessAndTry":
                guess(table)
                press(table, "See the evidence")
                expect_charts(table)
                by_matplotlib = EVIDENCE[id.removeprefix("tip-")]().chart.svg
                assert last_drawing(table) == ("svg+xml", by_matplotlib.encode())
                if id == "tip-ranks":
                    table.get_by_text("The numbers").tap()
            case "OneQuestion" | "HiddenHands":
                press(table, *right_choices(id))
            case "PlayOut":
                for move in right_choices(id):
                    expect(table).to_contain_text(re.compile("Your (turn|lead)"))
                    press(table, move)
        expect_a_sound_step(phone, axe if first_of_its_kind[type(activity)] is activity else None)
    expect_finished(phone, axe, "09-practice")


@in_the_site
def test_a_pupil_works_through_chances(open_lesson, phone, axe):
    open_lesson("10-chances", page=phone)
    first = turn_to(phone, "chance-no-trump")
    first.get_by_role("slider").tap(position={"x": 40, "y": 22})
    expect(first.get_by_role("slider")).not_to_have_value("50")
    predicted = first.get_by_role("slider").input_value()
    axe(phone, ".whist")

    for id, activity in activities_of(10).items():
        table, experiment = turn_to(phone, id), activity.experiment
        guess(table) if experiment.guesses else press(table, "Predict")
        if id == "chance-dog-returns":
            start_and_stop(table, "Play 1,000")
            expect(table.get_by_role("status")).to_contain_text("It happened in")
        else:
            press(table, "Deal 10" if experiment.unit == "deals" else "Play 10")
        expect_charts(table)
        assert last_drawing(table)[0] == "png"
        expect_a_sound_step(phone, axe if id == "chance-dog-returns" else None)

    first = turn_to(phone, "chance-no-trump")
    expect(first).to_contain_text(f"Your prediction: {predicted}%")
    after_ten = last_drawing(first)
    press(first, "Deal 100")
    expect(first.get_by_role("status")).to_contain_text("out of 110")
    assert last_drawing(first) != after_ten
    with phone.expect_download() as download:
        press(first, "Download CSV")
    rows = list(csv.DictReader(download.value.path().read_text(encoding="utf-8").splitlines()))
    assert (download.value.suggested_filename, rows[-1]["deals"]) == ("no-trump.csv", "110")

    seats = turn_to(phone, "chance-seats")
    press(seats, f"See {GAMES:,} games")
    expect_charts(seats, 2)
    assert last_drawing(seats) == ("svg+xml", long_run_chart(Run("seats", 4, seed=0)).svg.encode())
    expect_a_sound_step(phone, axe)
    expect_finished(phone, axe, "11-write-a-player")


@pytest.mark.long
@in_every_host
def test_a_pupil_reads_the_players_and_starts_their_tournaments(open_lesson, phone, axe, host):
    open_lesson("11-write-a-player", page=phone)
    expect(phone.locator("main").get_by_role("progressbar", include_hidden=True)).to_have_count(0)
    expect(phone.get_by_text("You cannot change the code")).to_have_count(int(host != "site"))
    turn_to(phone, "beat-steady")
    code = step_of(phone).locator(".highlight :is(pre, textarea)").nth(1)
    assert "def shrewd(view):" in code.evaluate("code => code.value ?? code.innerText")

    first = turn_to(phone, "first-tournament")
    press(first, "Start")
    expect(first.get_by_role("status")).to_contain_text("loses to steady")
    expect_charts(first)
    expect_a_sound_step(phone, axe)

    bug = turn_to(phone, "find-the-bug")
    press(bug, "Start")
    expect(bug.get_by_role("status")).to_contain_text("The player chose")
    expect(bug.locator(".whist-felt")).to_be_visible()
    expect_a_sound_step(phone, axe)

    for id in filter(None, list(activities_of(11))[2:]):
        table = turn_to(phone, id)
        start_and_stop(table, "Start")
        expect(table.get_by_role("button", name="Carry on")).to_be_visible()
        expect_a_sound_step(phone)
    axe(phone)
    turn_to_end(phone)
    expect_a_sound_step(phone, axe)


@under_voila
def test_under_whist_serve_the_page_draws_a_pupils_own_chart(open_lesson, phone):
    open_lesson("10-chances", page=phone)
    table = turn_to(phone, "chance-no-trump")
    press(table, "Predict")
    press(table, "Deal 10")
    expect_charts(table)
    assert last_drawing(table)[0] == "png"


@under_voila
def test_a_lesson_that_needs_its_code_changed_says_so_and_leads_out(phone, open_lesson):
    open_lesson("14-write-the-rules", page=phone)
    notice = phone.locator(".lesson-read-only:visible")
    expect(notice).to_contain_text("To finish the lesson")
    turn_to_end(phone)
    expect(notice).to_be_in_viewport()
    expect(phone.locator(".lesson-turn .site-gold:visible")).to_contain_text("Back to the lessons")
