"""A loaded progress file adds to the work that is on a device, and takes none of it away."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.progress_dialog import keep, load_file, record


@pytest.fixture
def course(page, small):
    page.goto(small.url)
    page.get_by_role("button", name="Progress", exact=True).click()
    return page


def load(page, kept):
    """Any unfinished work has a higher version than the device's."""
    items = {name: {"version": 99, "value": value} for name, value in kept.items()}
    file = record(page) | {"kept": items}
    page.locator("#site-said").evaluate("said => said.textContent = ''")
    load_file(page, json.dumps(file).encode())
    expect(page.locator("#site-said")).to_contain_text("Loaded")


def kept(page, name):
    return record(page)["kept"][name]["value"]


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
