"""Puzzles on a phone, in each host. The same pupil at a table in this process gives the taps."""

import pytest
from playwright.sync_api import expect

from tests.activities.puzzles.pupil import fail_it, solve_it, visit
from tests.browser.chromium import in_every_host, wait_for_lesson
from tests.browser.steps import LIVE
from tests.browser.tables import PHONE, finger_on, hurry, settled
from tests.browser.ways_through import Noted


@pytest.mark.long
@in_every_host
def test_a_puzzle_of_each_game_is_solved_and_one_failed(new_page, open_lesson, axe):
    page, twin = new_page(**PHONE), visit(screen=Noted)
    hurry(page)
    tap = finger_on(page)
    table = open_lesson("puzzles", page=page).locator(".whist")
    axe(page)
    for game in ("Knockout", "Classic", "German"):
        tap(table.get_by_role("button", name=game, exact=True))
        twin.press("game", game.lower())
        for play, tone in ((solve_it, "right"), (fail_it, "wrong")):
            twin.keys = ()
            for key in play(twin.press("next-puzzle")).keys:
                settled(table)
                tap(table.locator(f'button[data-key="{key}"]{LIVE}'))
            expect(table.get_by_role("status")).to_contain_text(twin.status)
            expect(table.get_by_role("status")).to_have_attribute("data-tone", tone)
        tap(table.get_by_role("button", name="All puzzles"))
        twin.press("to-puzzles")

    page.reload()
    wait_for_lesson(page)
    (level,) = twin.parts("Meter")
    expect(table.get_by_role("progressbar", name=level["label"])).to_have_attribute(
        "value", str(level["value"])
    )
    tap(table.get_by_role("button", name="Next puzzle"))
    expect(table.locator(".whist-prompt")).to_have_text(twin.press("next-puzzle").scene["prompt"])
    axe(page)
