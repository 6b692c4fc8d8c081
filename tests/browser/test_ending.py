"""A game's end on the page: it fits, and a win is celebrated once."""

from functools import cache

import pytest
from playwright.sync_api import expect

from tests.browser.steps import button
from tests.browser.tables import hurry, settled
from tests.browser.test_table import play_on
from whist_core import Game, Rules
from whist_core.activities.game.saved_game import SavedGame
from whist_core.strategy.players.steady import steady
from whist_core.teaching.position import table_of

COUNT_CONFETTI = """{
  globalThis.confetti = 0;
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...given) {
    confetti += this.matches(".whist-confetti");
    return animate.apply(this, given);
  };
}"""


def last_card_of(seed):
    game = Game.new(table_of(7), seed, Rules("none"))
    while game.to_act is not None:
        before, game = game, game.play(steady(game.view(game.to_act)))
    return before, game.winner


@cache
def a_card_from_winning():
    game = next(game for game, winner in map(last_card_of, range(99)) if winner == 0)
    return SavedGame(game, {"players": "7", "opponents": "medium", **game.options}).as_json()


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_win_fits_a_phone_and_is_celebrated_only_as_it_happens(
    new_page, open_lesson, axe, motion
):
    page = new_page(viewport={"width": 360, "height": 640}, reduced_motion=motion)
    hurry(page)
    page.add_init_script(COUNT_CONFETTI)
    table = open_lesson("06-play-a-game", page=page).locator(".whist").first
    page.evaluate("game => whistProgress.keep('knockout:game', game)", a_card_from_winning())
    while play_on(table):
        pass
    stars = table.get_by_role("img", name="3 stars out of 3")
    for part in (table.get_by_text("You win!"), stars, button(table, "Play again")):
        expect(part).to_be_in_viewport(ratio=1)
    expect(table.get_by_role("listitem")).to_have_count(6)
    [finish] = page.evaluate("whistProgress.read().attempts['whole-game']")
    assert finish["id"].endswith("-stars-3")
    fallen = page.evaluate("confetti")
    assert (fallen > 0) == (motion != "reduce")
    expect(table.locator(".whist-confetti")).to_have_count(0)
    axe(page)

    button(table, "Review").click()
    button(table, "← Back to the game").click()
    expect(stars).to_be_visible()
    assert page.evaluate("confetti") == fallen
    page.reload()
    expect(stars).to_be_visible()
    settled(table)
    assert page.evaluate("confetti") == 0
