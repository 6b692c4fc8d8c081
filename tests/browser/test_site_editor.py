"""Lesson 11 in the site, where a student changes the code in the page."""

import json
import re
from base64 import b64decode
from io import BytesIO
from itertools import groupby

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.chromium import in_the_site, wait_for_lesson
from tests.browser.progress_dialog import load_file, record
from tests.browser.steps import expect_step, step_link, step_of, table_of
from tests.browser.tables import hurry, settled, turn_to
from whist_core.display.charts import FELT, Bars
from whist_core.site.output import digest

pytestmark = in_the_site

LESSON = "11-write-a-player"
TABLET = {"viewport": {"width": 768, "height": 1024}, "has_touch": True}
ENTER = '\nenter_players("your-own-player", "Is it good?", entrants=[mine], games=8)'
STUBBORN = """def mine(view):
    __import__("js").console.log("stuck")
    while True:
        try:
            while True: len("")
        except: pass"""


@pytest.fixture
def tablet(new_page, open_lesson):
    page = new_page(**TABLET)
    hurry(page)
    return open_lesson(LESSON, "#your-own-player", page=page)


def box(page, number=-1):
    return step_of(page).locator(".site-code").nth(number)


def field(page, number=-1):
    return box(page, number).get_by_role("textbox")


def press(within, name):
    """By key, since two quick taps on one spot are a double tap."""
    within.get_by_role("button", name=name, exact=True).press("Enter")


def run(page, code, number=-1):
    field(page, number).fill(code)
    press(box(page, number), "Run the code")


def test_a_student_types_a_player_mends_it_and_enters_it(tablet, axe):
    original = field(tablet).input_value()
    field(tablet).fill("")
    expect(table_of(tablet)).to_be_hidden()
    tablet.keyboard.type("def mine(view):\nif view.calling:\nprint(“<b>call</b>”)\n")
    tablet.keyboard.press("Backspace")
    tablet.keyboard.type("return hasty(view")
    typed = (
        'def mine(view):\n    if view.calling:\n        print("<b>call</b>")\n    return hasty(view'
    )
    expect(field(tablet)).to_have_value(typed)

    box(tablet).get_by_role("button", name="Run the code").tap()
    expect(box(tablet).get_by_role("alert")).to_contain_text("cannot read line 4")
    axe(tablet)

    run(tablet, f"{typed})\nprint('ready'){ENTER}")
    expect(box(tablet).locator("pre")).to_have_text("ready")
    expect(box(tablet).get_by_role("alert")).to_have_count(0)
    press(table_of(tablet), "Start")
    expect(table_of(tablet).get_by_role("status")).to_contain_text("mine won")
    expect(table_of(tablet)).to_contain_text("<b>call</b>")
    assert record(tablet)["attempts"]["your-own-player"][0]["right"]

    press(box(tablet), "Put it back as it was")
    expect(field(tablet)).to_have_value(original)
    press(box(tablet), "Bring back my changes")
    expect(field(tablet)).to_have_value(re.compile("ready"))

    # A mistake in an earlier step is shown where it is.
    turn_to(tablet, "first-tournament")
    field(tablet, 1).fill("hasty = 1 / 0")
    tablet.locator('.lesson-bar [href="#your-own-player"]').press("Enter")
    press(box(tablet), "Run the code")
    expect_step(tablet, 1)
    expect(box(tablet, 1).get_by_role("alert")).to_be_in_viewport()
    expect(box(tablet, 1).get_by_role("alert")).to_contain_text("Line 1: ZeroDivisionError")


def test_a_renamed_player_is_not_played_under_its_old_name(tablet):
    run(tablet, field(tablet).input_value().replace("def mine", "def bold"))
    expect(box(tablet).get_by_role("alert")).to_contain_text("Nothing is called mine")
    expect(table_of(tablet)).to_have_count(0)


def test_code_that_was_put_back_outlasts_a_reload_more_changes_and_a_new_lesson(tablet, site):
    original = field(tablet).input_value()
    for draft in ("first = 1", "second = 2"):
        field(tablet).fill(draft)
        press(box(tablet), "Put it back as it was")
    tablet.reload()
    expect(field(wait_for_lesson(tablet))).to_have_value(original)
    for draft in ("second = 2", "first = 1", "second = 2"):
        press(box(tablet), "Bring back my changes")
        expect(field(tablet)).to_have_value(draft)

    # The teacher changes that cell, and so its name, and publishes the site again.
    html = (site.files / f"{LESSON}.html").read_text(encoding="utf-8")
    html = html.replace(digest(original.encode()), "changed").replace("Your idea goes", "Ideas go")
    tablet.route(f"**/{LESSON}.html", lambda to: to.fulfill(body=html, content_type="text/html"))
    tablet.get_by_role("link", name="All lessons").first.click()
    tablet.get_by_role("link", name="Carry on").click()
    expect(field(wait_for_lesson(tablet))).to_have_value(re.compile("Ideas go"))
    for draft in ("second = 2", "first = 1"):
        press(box(tablet), "Bring back my changes")
        expect(field(tablet)).to_have_value(draft)


def test_stop_or_leaving_ends_code_that_never_returns(tablet):
    def expect_stopped(code):
        expect(box(tablet).get_by_text("Stopped.")).to_be_in_viewport()
        expect(field(tablet)).to_have_value(code)

    run(tablet, "sum(range(10**18))")
    press(box(tablet), "Stop")
    expect_stopped("sum(range(10**18))")

    run(tablet, STUBBORN + ENTER)
    # Until the player has had a turn, the tournament's own Stop still works.
    with tablet.expect_console_message(lambda message: message.text == "stuck"):
        press(table_of(tablet), "Start")
    press(table_of(tablet), "Stop")
    expect_stopped(STUBBORN + ENTER)

    run(tablet, "while True: pass")
    tablet.get_by_role("link", name="All lessons").first.click()
    expect(tablet.locator(".course-hero")).to_be_visible()
    tablet.go_back()
    wait_for_lesson(tablet)
    expect(field(tablet)).to_have_value("while True: pass")


def test_the_last_pupils_code_goes_though_the_step_is_turned_meanwhile(new_page, open_lesson):
    page = open_lesson(LESSON, "#your-own-player", page=new_page(service_workers="block"))
    original = field(page).input_value()
    field(page).fill("mine = 'private'")
    held = []
    page.route(f"**/{LESSON}.html", lambda route: held.append(route))
    page.get_by_role("button", name="Progress", exact=True).click()
    press(page, "Start afresh")
    press(page, "Yes, rub them out")
    page.keyboard.press("Escape")
    step_link(page, 1).press("Enter")
    expect_step(page, 1)
    page.go_back()
    expect(field(page)).to_have_value("mine = 'private'")
    for route in held:
        route.continue_()
    expect(field(page)).to_have_value(original)


def test_kept_code_runs_only_when_seen_and_goes_with_its_pupil(tablet, open_lesson):
    turn_to(tablet, "first-tournament")
    original = field(tablet, 1).input_value()
    theirs = f"{original}\nprint('it ran')"
    field(tablet, 1).fill(theirs)
    file = json.dumps(record(tablet)).encode()

    other = open_lesson(LESSON, page=tablet.context.new_page())
    expect(field(other, 1)).to_have_value(theirs)
    run(tablet, "hasty = 'left behind'", 1)
    expect(field(other, 1)).to_have_value("hasty = 'left behind'")
    expect(box(other, 1).locator("pre")).to_be_empty()
    other.close()

    tablet.get_by_role("button", name="Progress", exact=True).click()
    press(tablet, "Start afresh")
    press(tablet, "Yes, rub them out")
    expect(field(tablet, 1)).to_have_value(original)
    settled(table_of(wait_for_lesson(tablet)))
    expect(table_of(tablet)).to_contain_text("hasty: 400 games")

    tablet.get_by_role("button", name="Progress", exact=True).click()
    load_file(tablet, file)
    expect(field(tablet, 1)).to_have_value(theirs)
    tablet.reload()
    wait_for_lesson(tablet)
    expect(field(tablet, 1)).to_have_value(theirs)

    # Neither an earlier box's Run nor a later box's runs it.
    run(tablet, field(tablet, 0).input_value() + "\nprint('mine')", 0)
    expect(box(tablet, 0).locator("pre")).to_have_text("mine")
    turn_to(tablet, "your-own-player")
    press(box(tablet), "See the changed code")
    expect_step(tablet, 1)
    expect(box(tablet, 1).locator("pre")).to_be_empty()
    press(box(tablet, 1), "Run the code")
    expect(box(tablet, 1).locator("pre")).to_have_text("it ran")
    expect(table_of(tablet)).to_be_visible()


def test_a_live_chart_has_its_bars_where_the_data_puts_them(tablet):
    chart = Bars("Title", "Player", "Won", ["a", "b", "c"], {"Won": [10, 40, 20]})
    source = tablet.evaluate(
        """async (source) => {
          const { src } = document.querySelector("script[src$='/site.js']");
          const { withCharts } = await import(new URL("charts.js", src));
          return (await withCharts({ scene: { type: "Picture", source } })).scene.source;
        }""",
        f"data:application/json,{json.dumps(chart.as_data())}",
    )
    picture = Image.open(BytesIO(b64decode(source.partition(",")[2])))
    strips = (picture.crop((x, 0, x + 1, picture.height)) for x in range(picture.width))
    heights = [strip.tobytes().count(bytes.fromhex(f"{FELT[1:]}ff")) for strip in strips]
    bars = [max(columns) for is_bar, columns in groupby(heights, bool) if is_bar]
    assert [40 * bar / max(bars) for bar in bars] == pytest.approx([10, 40, 20], abs=1)
