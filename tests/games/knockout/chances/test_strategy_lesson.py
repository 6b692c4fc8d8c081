import subprocess
import sys

import pytest

from tests.table.screen import Screen
from whist_core import WhistError
from whist_core.course.lessons import LESSONS
from whist_core.games.knockout.chances.long_runs import GAMES
from whist_core.games.knockout.chances.strategy_charts import EVIDENCE
from whist_core.widgets import play_safe, try_tip


def both_tricks():
    puzzle = play_safe("both", "Win both.", trick="KD 8H", hand="AH 10H", trumps="hearts", win=2)
    return Screen(puzzle)


def others(screen):
    return [
        face["card"]["id"] for seat in screen.scene["felt"]["seats"][1:] for face in seat["hand"]
    ]


GOOD_GUESSES = {
    "calling": "The suit I hold most of",
    "ranks": "A king of another suit",
    "trumping": "In tricks 4, 5 and 6",
    "playing-last": "The player who leads",
}


@pytest.mark.parametrize("tip", EVIDENCE)
def test_a_tip_is_a_guess_then_a_table_then_a_chart(tip):
    evidence, screen = EVIDENCE[tip](), Screen(try_tip("tip", "Which?", tip=tip))
    assert not screen.offers("See the evidence")
    screen.press(GOOD_GUESSES[tip])
    assert screen.scene["felt"]
    assert not screen.attempts
    screen.press("See the evidence")
    assert screen.status.startswith("Good guess!")
    assert evidence.chart.title in screen.parts("Picture")[0]["alt"]
    assert [attempt["right"] for attempt in screen.attempts] == [True]


def test_a_wrong_guess_is_told_the_answer_and_is_not_marked_wrong():
    screen = Screen(try_tip("tip", "Which?", tip="calling"))
    screen.press("The suit I hold fewest of").press("See the evidence")
    assert "The answer is “The suit I hold most of”" in screen.status
    assert screen.tone == "plain"
    assert screen.attempts[0]["right"]


def test_the_same_cards_can_be_tried_with_another_call():
    screen = Screen(try_tip("tip", "Which?", tip="calling")).press("The suit I hold most of")
    dealt = screen.scene["felt"]
    screen.press("Call clubs ♣").press("Same cards")
    assert screen.scene["felt"] == dealt
    assert screen.offers("Call hearts ♥")


def test_the_tip_on_playing_last_always_seats_you_last():
    screen = Screen(try_tip("tip", "Which?", tip="playing-last")).press("The last player")
    for _ in range(3):
        assert all(seat["played"] for seat in screen.wait().scene["felt"]["seats"][1:])
        screen.press("Deal again")


def test_an_unknown_tip_names_the_known_ones():
    with pytest.raises(WhistError, match="calling, ranks, trumping or playing-last"):
        try_tip("tip", "Which?", tip="luck")


def test_a_lucky_card_is_marked_wrong_and_loses_when_its_layout_is_played():
    screen = both_tricks()
    assert not others(screen)
    screen.press("AH")
    assert (screen.tone, len(others(screen))) == ("wrong", 2)
    screen.press("Watch it").wait().press("10H").wait()
    assert screen.status == "You won one trick. Another move is sure of both tricks."
    assert [attempt["right"] for attempt in screen.attempts] == [False]
    assert not others(screen.press("Try again"))


def test_the_safe_card_wins_against_the_layout_that_beats_the_lucky_one():
    screen = both_tricks().press("10H")
    assert others(screen) == others(both_tricks().press("AH"))
    screen.press("Watch it").wait().press("AH").wait()
    assert screen.status == "You won two tricks, with no luck needed."
    assert [attempt["right"] for attempt in screen.attempts] == [True]


def test_two_misses_bring_an_offer_of_help():
    screen = both_tricks().press("AH").press("Try again")
    assert not screen.offers("Show me")
    assert "play the 10♥" in screen.press("AH").press("Show me").status


def test_an_illegal_card_is_refused_with_the_hands_still_hidden():
    screen = Screen(play_safe("one", "Win one.", trick="KD 8D", hand="AS 2D", trumps="spades"))
    assert "must play a diamond" in screen.press("AS").status
    assert not others(screen)


def test_the_lesson_quotes_the_number_of_games_shipped():
    lesson = (LESSONS / "08-strategy.ipynb").read_text(encoding="utf-8")
    assert f"{GAMES:,} computer games" in lesson


def test_matplotlib_waits_for_a_guess_and_pyplot_is_never_loaded():
    script = """
import sys
from whist_core.widgets import enter_players, find_chance, try_tip
from whist_core.widgets.carrier import Exercise
tip = try_tip("tip", "Which?", tip="ranks")
chance = find_chance("chance", "Which?", of="seats")
for activity in tip, chance, enter_players("contest", "Which?", entrants="random"):
    Exercise(activity)
assert not {"matplotlib", "numpy"} & set(sys.modules)
tip.make_guess(0)
tip.scene().tick.action()
assert "matplotlib" in sys.modules and "matplotlib.pyplot" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
