"""The main journeys in Safari's engine, which Debian builds as WebKitGTK."""

import os
import shutil
import subprocess
from contextlib import suppress

import pytest
from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    StaleElementReferenceException,
)
from selenium.webdriver import Keys

from tests.browser.chromium import in_every_host, in_the_site, need, under_voila
from tests.browser.owners_board import make_a_class_and_use_its_board
from tests.browser.selenium_page import LIVE, Page
from tests.browser.servers import HOST

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def screen():
    found = shutil.which("WebKitWebDriver") and shutil.which("Xvfb")
    need(found, "Needs Debian's webkit2gtk-driver and xvfb.")
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as xvfb:
        yield f":{xvfb.stdout.readline().strip()}"
        xvfb.terminate()


@pytest.fixture(scope="module")
def driver(screen):
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    # A school's certificate is Caddy's own.
    options.accept_insecure_certs = True
    # Drawing through a pretend graphics card would take most of the time.
    env = os.environ | {"DISPLAY": screen, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
    with webdriver.WebKitGTK(options, service) as driver:
        yield driver


@pytest.fixture
def webkit(driver, tutorial):
    return Page(driver, tutorial.replace(HOST, "127.0.0.1"))


@in_every_host
def test_a_lesson_is_drawn_and_its_answer_is_kept(webkit):
    table = "//*[@class='whist'][contains(., 'Play a card that follows suit.')]"
    card, done = f"{table}//button[@aria-label='jack of spades']", "//*[@class='whist-done']"
    felt = "//*[@class='whist-felt']"
    webkit.open("02-following-suit", "#follow-a-spade")
    assert 44 <= webkit.find(card).size["width"] <= webkit.find(table + felt).size["width"] / 6
    assert not webkit.all(done)
    webkit.click(card)
    webkit.find(table + done)
    webkit.open("02-following-suit")
    webkit.find(table + done)


@in_the_site
def test_a_game_is_played_to_the_end_of_a_round(webkit):
    webkit.driver.get(webkit.base)
    webkit.driver.execute_script("""localStorage["whist-settings"] = '{"pace": "fast"}'""")
    webkit.open("06-play-a-game", "?code=12&players=2")
    webkit.press("Deal the cards")
    webkit.press("Full screen")
    cards, scores = f"//button[@data-card]{LIVE}", "//*[@data-scores]"

    def try_each_card(_):
        for card in webkit.all(cards):
            # A card that has been played slides over the others, and then goes.
            with suppress(ElementClickInterceptedException, StaleElementReferenceException):
                card.click()
        return webkit.all(scores)

    webkit.wait.until(try_each_card, "The round did not end")
    assert sum(int(won.text) for won in webkit.all(f"{scores}//*[@class='whist-tricks']/b")) == 7


@under_voila
def test_a_typed_field_reaches_python(webkit):
    webkit.open("07-worked-deals", "#step-2")
    webkit.press("Make a deal")
    field = """//label[contains(., "Fox's hand")]//input"""
    webkit.click(field)
    webkit.find(field).send_keys("1Z", Keys.TAB)
    webkit.find("//*[@role='status'][contains(., '1Z')]")


def test_a_teacher_makes_a_class_and_uses_its_board(driver, serve):
    make_a_class_and_use_its_board(driver, serve())


def test_python_starts_under_a_schools_policy(driver, school):
    id = school.teacher("Ms Beech").make_class("Beech", "Ada")
    page = Page(driver, f"{school.url}c/{id}/")
    driver.get(school.cards(id)["Ada"].link)
    page.find("//*[@class='class-strip'][contains(., 'You are Ada')]")
    page.open("06-play-a-game")
    page.press("Deal the cards")
    page.find("//button[@data-card]")
