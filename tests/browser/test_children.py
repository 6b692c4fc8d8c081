"""Children who share a device, where there is no class to sign in to."""

import json

from playwright.sync_api import expect

from tests.browser.board_steps import answer, press, press_for_school
from tests.browser.progress_dialog import load_file, record
from tests.browser.servers import ROOT
from tests.browser.test_games_kept import GAME, expect_deal, lead_a_card, name_the_deal
from tests.browser.test_whose_work import HALF_AN_HOUR_ON

SAMPLES = ROOT / "tests" / "formats" / "samples"


def give_name(page, name):
    page.get_by_label("Your first name").fill(name)
    press(page, "That is me")


def choose(page, name):
    page.locator("#site-who-list").get_by_role("button", name=name).click()


def hand_in(page, name):
    press_for_school(page, "Hand in")
    page.get_by_label("Your name").fill(name)
    with page.expect_download() as download:
        press(page, "Make my file")
    press(page, "Close")
    return download.value.path().read_bytes()


def ada_then_ben(page, tutorial):
    """Ada hands in one answer, and then Ben takes over. Gives her file."""
    page.goto(tutorial)
    answer(page, "adas")
    file = hand_in(page, "Ada")
    press(page, "Not you?")
    press(page, "Someone new")
    give_name(page, "Ben")
    return file


def test_each_child_hands_in_only_their_own_answers_and_other_tabs_follow(page, tutorial, axe):
    adas = ada_then_ben(page, tutorial)
    other_tab = page.context.new_page()
    other_tab.goto(tutorial)
    answer(other_tab, "bens")
    expect(page.locator("#course-child")).to_contain_text("Hello, Ben!")
    page.wait_for_function("whistProgress.read().attempts.bens")
    assert list(json.loads(hand_in(page, "Ben"))["attempts"]) == ["bens"]

    press(page, "Progress Ben")
    load_file(page, adas)
    expect(page.locator("#site-said")).to_contain_text("That file is Ada's")
    assert list(record(page)["attempts"]) == ["bens"]
    page.locator("#site-progress").get_by_role("button", name="Change player").click()
    axe(page, "#site-who")
    choose(page, "Ada")
    expect(other_tab.locator("#site-child")).to_have_text("Ada")
    assert record(other_tab)["attempts"] == json.loads(adas)["attempts"]


def test_handing_in_under_another_name_asks_first(page, tutorial):
    page.goto(tutorial)
    answer(page, "adas")
    hand_in(page, "Ada")
    page.reload()
    hand_in(page, "ada King")
    press_for_school(page, "Hand in")
    page.get_by_label("Your name").fill("Adam")
    press(page, "Make my file")
    expect(page.get_by_text("These are Ada's answers. Are you Ada?")).to_be_visible()
    with page.expect_download() as download:
        press(page, "Yes, make my file")
    assert json.loads(download.value.path().read_bytes())["name"] == "Ada"


def test_a_game_in_another_tab_follows_the_change_of_child(page, tutorial, open_lesson):
    ada_then_ben(page, tutorial)
    game_tab = open_lesson(GAME, page=page.context.new_page())
    name_the_deal(game_tab, "12")
    table = lead_a_card(game_tab)
    press(page, "Not you?")
    choose(page, "Ada")
    expect(table).to_contain_text("Start a game")
    assert "kept" not in record(page)
    press(page, "Not you?")
    choose(page, "Ben")
    expect_deal(game_tab, 12)


def test_the_children_of_the_first_format_open_with_their_own_work(page, tutorial):
    page.goto(tutorial)
    store = """(items) => Object.entries(items).forEach(([key, text]) =>
      localStorage.setItem(key.replace("BASE_URL", document.documentElement.dataset.base), text))"""
    page.evaluate(store, json.loads((SAMPLES / "browser-children-1.json").read_bytes()))
    page.reload()
    expect(page.locator("#site-who-list button")).to_have_text(["Ada 1 done", "Ben 2 done"])
    assert list(record(page)["attempts"]) == ["follow-a-spade", "beat-the-jack"]


def test_work_from_before_anyone_gave_a_name_is_kept_whole(page, tutorial):
    page.goto(tutorial)
    answer(page, "somebodys")
    before = record(page)
    press(page, "Change player")
    give_name(page, "Ben")
    press(page, "No, it is someone else's")
    assert record(page)["attempts"] == {}
    press(page, "Not you?")
    choose(page, "No name yet")
    assert record(page) == before


def test_a_late_answer_and_a_fresh_start_touch_only_their_own_child(page, tutorial):
    ada_then_ben(page, tutorial)
    bens = page.evaluate("whistProgress.owner()")
    press(page, "Not you?")
    choose(page, "Ada")
    page.evaluate("owner => whistProgress.addAttempt('late', { right: true }, owner)", bens)
    assert list(record(page)["attempts"]) == ["adas"]
    for name in ("Progress Ada", "Start afresh", "Yes, rub them out", "Close", "Who is playing?"):
        press(page, name)
    expect(page.locator("#site-who-list button")).to_have_text(["Ben 1 done"])


def test_after_a_long_quiet_the_page_asks_who_is_playing(page, tutorial):
    ada_then_ben(page, tutorial)
    page.reload()
    expect(page.locator("#site-child")).to_have_text("Ben")
    expect(page.locator("#site-who")).to_be_hidden()
    page.add_init_script(HALF_AN_HOUR_ON)
    page.reload()
    expect(page.locator("#site-who-list bdi")).to_have_text(["Ada", "Ben"])


def test_two_childrens_files_stay_apart_on_a_device_that_has_forgotten_them(page, tutorial):
    adas = ada_then_ben(page, tutorial)
    answer(page, "bens")
    bens = hand_in(page, "Ben")
    page.evaluate("localStorage.clear()")
    page.reload()
    press(page, "Progress")
    load_file(page, adas)
    expect(page.locator("#site-said")).to_contain_text("Loaded")
    load_file(page, bens)
    expect(page.locator("#site-said")).to_contain_text("That file is Ben's")
    page.locator("#site-progress").get_by_role("button", name="Change player").click()
    press(page, "Someone new")
    give_name(page, "Ben")
    press(page, "Progress Ben")
    load_file(page, bens)
    expect(page.locator("#site-said")).to_contain_text("Loaded")
    assert list(record(page)["attempts"]) == ["bens"]
