"""Lessons 12 and 13, from the first step to the stars, with a whole game of each."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import step_of, table_of
from tests.browser.test_fit import PHONE, assert_fitted, watch_fit
from tests.browser.ways_through import Noted, wordiest_way_through
from tests.lessons.course import COURSE, activities
from whist_core.strategy import player

# The pupil's side wins this deal's Classic game in two rounds.
CODE = "?code=2"


def through_a_deal(library):
    screen = Noted(library).press(f"deal-{next(iter(library.deals))}")
    while screen.offers("next"):
        screen.press("next")
    return screen.press("to-library").keys


def through_a_game(lobby):
    screen = Noted(lobby, query=CODE).press("deal").press("hint").press("hint")
    while not screen.wait().scene["solved"]:
        game = lobby.current.game
        screen.press(screen.offers("next-round") or str(player("steady")(game.view(0))))
    return screen.keys


@pytest.mark.long
@pytest.mark.parametrize(("host", "place"), [("voila", 11), ("site", 12)])
def test_a_lesson_and_its_game_are_finished_and_fit_a_phone(page, open_lesson, axe, place):
    *exercises, library, lobby = activities(COURSE[place])
    watch_fit(page)
    page.set_viewport_size(PHONE)
    open_lesson(COURSE[place].file, CODE)
    steps, (deal, *moves) = list(map(wordiest_way_through, exercises)), through_a_game(lobby)
    page.evaluate("steps => fit.takeLesson(steps)", steps)
    page.evaluate("steps => fit.takeLesson(steps)", [through_a_deal(library)])
    page.evaluate("keys => fit.press(keys)", [deal, *moves[:5]])
    expect(table_of(page).locator(".whist-turn[data-mine]")).to_be_visible()
    # The worked deals are scrolled through.
    assert_fitted(page, sum(map(len, steps)), but_for=f"Step {len(steps) + 1} of")
    page.reload()
    expect(table_of(page).locator(".whist-turn[data-mine]")).to_be_visible()
    axe(page)
    page.evaluate("steps => fit.takeLesson(steps)", [moves[5:]])
    expect(step_of(page)).to_contain_text("one star")
    assert_fitted(page, len(moves[5:]))
