"""What a released device stored, before classes had addresses, reaches its own class only."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.board_steps import answers_kept, enter
from tests.browser.progress_dialog import record
from tests.browser.servers import wait_until, whist_serve

SAMPLES = Path(__file__).parents[1] / "formats" / "samples"
# In the class of class-4.sqlite, Sam B answered with no connection, then handed over to Ada.
DEVICE = json.loads((SAMPLES / "browser-class-1.json").read_bytes())
UNSENT = {("Ada", "beat-the-jack"), ("Sam B", "follow-a-spade")}


@pytest.fixture
def school(browser, package, tmp_path):
    """A laptop that is serving some other class."""
    file = shutil.copy(SAMPLES / "class-3.sqlite", tmp_path)
    server = whist_serve("--class", file, package=package)
    yield server
    server.close()


def stored_at_the_root(page):
    return page.evaluate(
        "keys => Object.fromEntries(keys.map(k => [k, localStorage[k]]))", [*DEVICE]
    )


def test_it_waits_for_its_own_class(school, new_page, tmp_path):
    items = [{"name": name, "value": value} for name, value in DEVICE.items()]
    page = new_page(storage_state={"origins": [{"origin": school.url[:-1], "localStorage": items}]})
    before = answers_kept(school)
    with page.expect_response("**/class/knows"):
        page.goto(school.url)
    enter(page, "Newcomer")
    assert record(page)["attempts"] == {} and stored_at_the_root(page) == DEVICE
    assert answers_kept(school) == before

    page.goto("about:blank")
    school.stop()
    school.command[-1] = shutil.copy(SAMPLES / "class-4.sqlite", tmp_path)
    school.start()
    assert not UNSENT & set(answers_kept(school))
    page.clock.install(time=json.loads(DEVICE["whist-pupil:/"])["active"] / 1000 + 7 * 86_400)
    page.goto(school.url)
    expect(page.locator("dialog[open]")).to_contain_text("Ada")
    wait_until(lambda: UNSENT.issubset(answers_kept(school)), what="the unsent answers")
    assert not any(text and json.loads(text) for text in stored_at_the_root(page).values())
    place = page.evaluate("localStorage[`whist-place:${location.pathname}`]")
    assert json.loads(place)["latest"] == "02-following-suit.ipynb"
