"""Progress as releases stored it. Every later release must open each sample."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.board_steps import wait_for_answers
from tests.browser.chromium import in_every_host, under_voila
from tests.classroom.pupils import Caller, right
from tests.games.knockout.practice.test_marks import as_format_1_stored_it, everything, sit_the_test

SAMPLES = Path(__file__).parents[1] / "formats" / "samples"


def carries_on(page, open_lesson):
    expect(page.locator(".course-lessons li").first).to_contain_text("2 of")
    attempts = page.evaluate("whistProgress.read().attempts['ace-beats-king']")
    assert [each["mistake"] for each in attempts] == ["ace-low", None]
    table = open_lesson("06-play-a-game").locator(".whist").first
    expect(table).to_contain_text("End of round 2")
    expect(table.get_by_role("status")).to_contain_text("you get a dog's life")


def come_back(page, tutorial, sample):
    stored = json.loads((SAMPLES / sample).read_bytes())
    page.goto(tutorial)
    page.evaluate("(stored) => Object.assign(localStorage, stored)", stored)
    page.reload()


@under_voila
def test_a_browsers_record_in_format_1_opens(page, tutorial, open_lesson):
    come_back(page, tutorial, "browser-storage-1.json")
    carries_on(page, open_lesson)


@under_voila
def test_a_browser_keeps_the_pupils_place_and_settings(page, tutorial):
    come_back(page, tutorial, "browser-place-1.json")
    step = "voila/render/02-following-suit.ipynb#follow-with-any-diamond"
    expect(page.get_by_role("link", name="Carry on")).to_have_attribute("href", tutorial + step)
    device = page.locator("#whist-device").evaluate_handle("script => import(script.src)")
    chosen = "({ sounds, preferences }) => [sounds.isOn(), preferences.read().colours]"
    assert device.evaluate(chosen) == [False, "four"]


@in_every_host
def test_a_progress_file_in_format_1_loads(page, tutorial, open_lesson):
    page.goto(tutorial)
    page.get_by_role("button", name="Progress").click()
    page.locator("#site-file").set_input_files(SAMPLES / "progress-file-1.json")
    expect(page.locator("#site-said")).to_contain_text("Loaded")
    page.keyboard.press("Escape")
    carries_on(page, open_lesson)


def test_a_record_a_progress_file_and_homework_in_format_2_open(page, tutorial):
    def kinds():
        attempts = page.evaluate("whistProgress.read().attempts")
        return {exercise: [one["kind"] for one in some] for exercise, some in attempts.items()}

    come_back(page, tutorial, "browser-storage-2.json")
    assert kinds() == {"whole-game": ["finish"], "ace-beats-king": ["answer", "answer"]}
    expected = kinds()
    for sample in ("progress-file-2.json", "homework-2.json"):
        page.evaluate("localStorage.clear()")
        page.reload()
        page.get_by_role("button", name="Progress").click()
        page.locator("#site-file").set_input_files(SAMPLES / sample)
        expect(page.locator("#site-said")).to_contain_text("Loaded")
        assert kinds() == expected


def test_answers_left_unsent_in_format_1_reach_the_class(server, page):
    ada, ben = Caller(server).join("Ada"), Caller(server).join("Ben")
    adas, bens = ({k: v for k, v in right(id).items() if k != "kind"} for id in ("adas", "bens"))
    stored = {
        "whist-progress:/": {"format": 1, "attempts": {"adas": [adas]}, "game": None},
        "whist-pupil:/": ada.card,
        "whist-unsent:/": [{"token": ben.card["token"], "attempts": [bens], "at": 0}],
    }
    page.goto(server.url)
    as_text = {key: json.dumps(value) for key, value in stored.items()}
    page.evaluate("(stored) => Object.assign(localStorage, stored)", as_text)
    page.reload()
    wait_for_answers(server, [("Ada", "adas"), ("Ben", "bens")])


def test_a_mixed_test_in_format_1_is_reported_by_its_attempts(page, tutorial, open_lesson):
    sat = sit_the_test("badger", everything)
    page.goto(tutorial)
    old = as_format_1_stored_it(sat) | {"format": 1, "game": None}
    page.evaluate("(record) => whistProgress.merge(record)", old)
    open_lesson("09-practice", "?code=badger&topic=test", page=page)
    expect(page.get_by_text(sat.scene["prompt"]).first).to_be_visible()
