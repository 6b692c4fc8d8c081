"""The ladder on the page: it fits a phone, and a win follows the pupil."""

from functools import cache

import pytest
from playwright.sync_api import expect

from tests.browser.board_steps import enter, press
from tests.browser.chromium import in_every_host
from tests.browser.progress_dialog import load_file, save_file
from tests.browser.steps import table_of
from tests.browser.tables import hurry
from tests.browser.test_table import play_on
from whist_core import Game
from whist_core.activities.game.saved_game import SavedGame
from whist_core.strategy.players.steady import steady

PHONE = {"width": 360, "height": 640}


@cache
def a_card_from_beating_hare():
    for seed in range(99):
        game = Game.new(2, seed)
        while game.to_act is not None:
            before, game = game, game.play(steady(game.view(game.to_act)))
        if game.winner == 0:
            return SavedGame(before, {"players": "2", "character": "hare"}).as_json()
    raise AssertionError("Seat 0 won no game.")


def beat_hare(page):
    page.evaluate("game => whistProgress.keep('ladder:game', game)", a_card_from_beating_hare())
    while play_on(table_of(page)):
        pass
    expect(table_of(page)).to_contain_text("You beat Hare. Frog is next.")


def expect_one_win(page):
    expect(table_of(page).get_by_role("button", name="Hare ✓ · won 1 of 1")).to_be_visible()
    expect(table_of(page).locator('[data-style="primary"]')).to_contain_text("Frog")


@in_every_host
def test_a_win_outlives_a_reload_and_goes_in_a_progress_file(new_page, open_lesson, axe, tmp_path):
    page = new_page(viewport=PHONE)
    hurry(page)
    table = table_of(open_lesson("ladder", page=page))
    for face in ("hare", "owl"):
        expect(table.locator(f'button:has([data-character="{face}"])')).to_be_in_viewport(ratio=1)
    axe(page)
    beat_hare(page)
    page.reload()
    press(page, "Climb the ladder")
    expect_one_win(page)

    save_file(page, tmp_path / "mine.json")
    for name in ("Progress", "Start afresh", "Yes, rub them out"):
        press(page, name)
    expect(table).not_to_contain_text("won 1 of 1")
    load_file(page, (tmp_path / "mine.json").read_bytes())
    press(page, "Close")
    expect_one_win(page)


@pytest.mark.long
def test_a_win_follows_a_pupil_who_signs_in_on_another_device(page, new_page, open_lesson, server):
    hurry(page)
    code = enter(open_lesson("ladder", base=server.url), "Sam")
    beat_hare(page)
    press(page, "Climb the ladder")
    kept = "Object.values(whistProgress.read().kept).some(({ value }) => value?.moves)"
    page.wait_for_function(f"!{kept}")
    other = open_lesson("ladder", base=server.url, page=new_page())
    enter(other, "Sam", code)
    expect_one_win(other)
