"""The key `goal`, of format 3."""

from dataclasses import replace

import pytest

from whist_core import WhistError
from whist_core.records import read_deal, write_deal
from whist_core.records.author_notes import Words
from whist_core.records.goals import Goal

DEAL = """
players = ["Fox", "Owl"]
[[rounds]]
dealer = "Owl"
trumps = "spades"
hands = ["AH KD", "2S 9D"]
tricks = ["AH 2S"]
[[rounds.notes]]
card = "2S"
ask = "Which?"
"""


@pytest.mark.parametrize("typed", ["win-cheaply", " Win Cheaply", "WIN_CHEAPLY"])
def test_a_goal_may_be_typed_in_any_case_and_is_written_as_format_3(typed):
    record = read_deal(f'{DEAL}Goal = "{typed}"')
    assert record.chapters[0].notes[0].goal is Goal.WIN_CHEAPLY
    assert write_deal(record).startswith("format = 3\n")


def test_a_question_with_no_goal_is_still_written_as_format_1():
    assert write_deal(read_deal(DEAL)).startswith("format = 1\n")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f'{DEAL}goal = "wins"', '"wins" is not a goal. Use play, beat, win,'),
        (f'{DEAL}goal = "partner’s suit"', '"partners-suit" does not fit any move'),
        (f'{DEAL}goal = "win-or-knock"', "does not fit any move"),
        (f'{DEAL.replace("ask", "say")}goal = "win"', "needs a question"),
    ],
)
def test_a_goal_that_could_not_be_marked_is_refused_with_its_place(text, cause):
    with pytest.raises(WhistError, match=f"^Round 1, note 1: .*{cause}"):
        read_deal(text)


def test_a_goal_that_changed_cards_rule_out_is_not_written():
    (note,) = read_deal(DEAL).chapters[0].notes
    words = Words(notes={(0, note.about): replace(note, goal=Goal.WIN)})
    for trumps, goal in (("spades", Goal.WIN), ("clubs", None)):
        file = write_deal(words.on(read_deal(DEAL.replace("spades", trumps))))
        assert read_deal(file).chapters[0].notes[0].goal is goal
