"""A loaded progress file adds to the work that is on a device, and takes none of it away."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.progress_dialog import load_file, record


@pytest.fixture
def course(page, small):
    page.goto(small.url)
    page.get_by_role("button", name="Progress", exact=True).click()
    return page


def load(page, attempts=None, kept=None):
    """Any unfinished work has a higher version than the device's."""
    items = {name: {"version": 99, "value": value} for name, value in (kept or {}).items()}
    file = record(page) | {"attempts": attempts or {}, "kept": items}
    page.locator("#site-said").evaluate("said => said.textContent = ''")
    load_file(page, json.dumps(file).encode())
    expect(page.locator("#site-said")).to_contain_text("Loaded")


def tries(marks):
    """From the time of each to whether it was right."""
    same = {"first": False, "mistake": None, "tests": [], "kind": "answer"}
    return [{"id": str(at), "at": at, "right": right, **same} for at, right in marks.items()]


def stars(page):
    return page.locator(".course-lessons li").first.locator("[aria-label$='out of 3']")


def keep(page, name, value):
    page.evaluate("(item) => whistProgress.keep(...item)", [name, value])


def kept(page, name):
    return record(page)["kept"][name]["value"]


def test_no_miss_from_elsewhere_and_no_number_of_later_tries_takes_a_star(course):
    load(course, {"press-one": tries({20: True}), "press-two": tries({10: False, 20: True})})
    expect(stars(course)).to_have_attribute("aria-label", "2 stars out of 3")
    load(course, {"press-one": tries({5: False})})
    expect(stars(course)).to_have_attribute("aria-label", "2 stars out of 3")

    # The file's own clean go counts, though this device's miss falls in the middle of it.
    load(course, {"press-two": tries({25: False})})
    load(course, {"press-two": tries({1: False, 2: True, 30: True})})
    expect(stars(course)).to_have_attribute("aria-label", "3 stars out of 3")


def test_a_miss_put_right_on_each_of_two_devices_is_no_clean_go(course):
    load(course, {"press-one": tries({1: True})})
    for missed_at in (10, 11):
        miss, put_right = tries({missed_at: False, missed_at + 10: True})
        load(course, {"press-two": [miss | {"first": True}, put_right]})
    expect(stars(course)).to_have_attribute("aria-label", "2 stars out of 3")

    # A third device's miss, never put right, does not stop the pupil earning it here.
    load(course, {"press-two": [tries({12: False})[0] | {"first": True}]})
    for right, earned in ((False, 2), (True, 2), (True, 3)):
        course.evaluate("right => whistProgress.addAttempt('press-two', { right })", right)
        expect(stars(course)).to_have_attribute("aria-label", f"{earned} stars out of 3")


def test_a_clean_go_outlasts_the_tries_that_are_kept(course):
    load(course, {"press-one": tries({1: True}), "press-two": tries({1: False, 2: True, 3: True})})
    course.evaluate("for (let n = 0; n < 510; n++) whistProgress.addAttempt('press-two', {})")
    course.reload()
    expect(stars(course)).to_have_attribute("aria-label", "3 stars out of 3")


def test_different_work_in_a_file_replaces_this_devices_only_when_the_pupil_says_so(course, axe):
    ours = {"code:mine": "x = 1", "deal:a": {"file": "one"}}
    theirs = {"code:mine": "x = 2", "deal:a": {"file": "two"}}
    for name, value in ours.items():
        keep(course, name, value)
    load(course, kept=theirs)
    assert {name: kept(course, name) for name in ours} == ours
    expect(course.get_by_role("dialog")).to_contain_text("code and deal")
    axe(course)
    course.get_by_role("button", name="Keep mine").click()
    assert {name: kept(course, name) for name in ours} == ours

    load(course, kept=theirs)
    course.get_by_role("button", name="Use the file's").click()
    assert {name: kept(course, name) for name in ours} == theirs
