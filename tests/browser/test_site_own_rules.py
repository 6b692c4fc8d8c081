"""Lesson 14 in the site, where a student mends each rule and plays on them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import in_the_site
from tests.browser.progress_dialog import record
from tests.browser.steps import table_of
from tests.browser.tables import hurry, settled, turn_to
from tests.browser.test_site_editor import field, press, run
from tests.games.knockout.own_rules.solutions import PLAIN

pytestmark = in_the_site

MOVE = re.compile(r"^(\w+ of \w+|Call |Knock$|Next round)")


@pytest.mark.long
def test_a_student_mends_each_rule_and_plays_a_game_on_them(new_page, open_lesson, axe):
    page = new_page(viewport={"width": 360, "height": 640})
    hurry(page)
    open_lesson("14-write-the-rules", page=page)
    table = table_of(page)
    status = table.get_by_role("status")
    ids = {rule: f"rule-{rule.replace('_', '-')}" for rule in PLAIN}
    for rule, solution in PLAIN.items():
        turn_to(page, ids[rule])
        check = "\n\n\ncheck_rule" + field(page).input_value().partition("check_rule")[2]
        press(table, "Check it")
        expect(status).to_contain_text("but the rules say")
        expect(status).to_be_in_viewport()
        if rule == "playable":
            axe(page)
            run(page, f"def playable(hand, led):\n    while True:\n        pass{check}")
            press(table, "Check it")
            expect(status).to_contain_text("Does a loop never end?", timeout=20_000)
        run(page, solution + check)
        press(table, "Check it")
        expect(status).to_contain_text(f"Your {rule} agrees with the rules", timeout=30_000)

    turn_to(page, "own-rules-game")
    press(table, "Deal")
    # Any card may be tried, so each is tapped in turn until `playable` allows one.
    moves = table.get_by_role("button", name=MOVE, disabled=False)
    for tap in range(1000):
        expect(moves.or_(status.filter(has_text="the game!")).first).to_be_visible()
        if "the game!" in status.inner_text():
            break
        moves.evaluate_all("(all, tap) => all[tap % all.length]?.click()", tap)
        settled(table)
    expect(status).to_contain_text("Your rules were right every time.")
    assert set(record(page)["attempts"]) == {*ids.values(), "own-rules-game"}
