"""The site as the workflow builds it, in the oldest Firefox that it promises to run in.

Like Safari before 18.2, that Firefox has no WasmGC, which the workflow's Node.js has.
"""

import re
import shutil
import subprocess

import pytest
from selenium import webdriver

from tests.browser.chromium import need
from tests.browser.owners_board import make_a_class_and_use_its_board
from tests.browser.selenium_page import LIVE, Page
from tests.browser.servers import ROOT

pytestmark = pytest.mark.long


def major_version(program):
    if not shutil.which(program):
        return None
    return re.search(r"\d+", subprocess.check_output([program, "--version"], text=True))[0]


@pytest.fixture
def driver():
    workflow = (ROOT / ".github/workflows/site.yml").read_text(encoding="utf-8")
    node = re.search(r"node-version: (\d+)", workflow)[1]
    need(major_version("node") == node, f"Needs Node.js {node} on the PATH, as .ci/run puts it.")
    found = shutil.which("geckodriver") and major_version("firefox") == "115"
    need(found, "Needs Firefox 115 and geckodriver on the PATH, as .ci/run puts them.")
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox")
    options.add_argument("-headless")
    # With no proxy and no names, it can reach only the test's own server.
    options.set_preference("network.proxy.type", 0)
    options.set_preference("network.dns.disabled", True)
    with webdriver.Firefox(
        options, webdriver.FirefoxService(shutil.which("geckodriver"))
    ) as driver:
        yield driver


def test_an_answer_is_marked_and_a_game_is_dealt(driver, site):
    page = Page(driver, site.local_url)
    table = "//*[@class='whist'][contains(., 'Play a card that follows suit.')]"
    page.open("02-following-suit", "#follow-a-spade")
    page.click(f"{table}//button[@aria-label='jack of spades']")
    page.find(f"{table}//*[@role='status'][contains(., 'Yes.')]")

    page.open("06-play-a-game", "?code=12&players=2")
    page.press("Deal the cards")
    page.find(f"//button[@data-card]{LIVE}")
    assert len(page.all("//button[@data-card]")) == 7


def test_a_handout_is_made_with_the_library_that_comes_late(driver, site):
    driver.get(f"{site.local_url}whist/handouts/answers-2.html?seed=7")
    Page(driver, site.local_url).find("//main[contains(., 'For set 7.')]")


def test_a_teacher_makes_a_class_and_uses_its_board(driver, serve):
    make_a_class_and_use_its_board(driver, serve())
