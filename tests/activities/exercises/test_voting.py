"""Every exercise as a vote. The right answers come from the answer key, or from plain minimax."""

import re

import pytest

from tests.lessons.answer_key import ANSWERS
from tests.lessons.course import COURSE
from tests.strategy.brute import NUMBERS, sure_tricks
from tests.table.screen import Screen
from tests.teaching.pupils import written
from whist_core import WhistError
from whist_core.activities.exercises.voting import Vote, at_rest, question_in
from whist_core.classroom.lead.sources import Source, has_a_vote
from whist_core.table.scene_json import encode
from whist_core.teaching.questions.puzzle_questions import DecidingMove
from whist_core.widgets import pick_cards, play_out

EXERCISES = {one.id: one for lesson in COURSE for one in lesson.exercises}


def question_of(id):
    return Source("cell", EXERCISES[id].source, id).question()


def test_every_marked_exercise_and_every_tip_has_a_vote():
    tips = {id for id in EXERCISES if id.startswith("tip-")}
    assert {id for id, one in EXERCISES.items() if has_a_vote(one)} == {*ANSWERS, *tips}


@pytest.mark.parametrize("id", ANSWERS)
def test_a_vote_has_the_answers_of_its_exercise_and_gives_none_away(id):
    question = question_of(id)
    right = {frozenset(map(written, answer)) for answer in question.answers()}
    keyed = [answer.split() for answer in ANSWERS[id]]
    if isinstance(question, DecidingMove):
        so_far = [str(dict(plays)[0]) for plays, _ in question.at.round.tricks]
        keyed = [[moves[len(so_far)]] for moves in keyed if moves[: len(so_far)] == so_far]
        # The key has a line for each card that the others might lead.
        keyed = [[move] for [move] in keyed if move in map(str, question.at.round.legal_moves())]
    assert right == set(map(frozenset, keyed))
    drawn, offered = encode(at_rest(question))
    assert not offered and not re.search("'(wins|picked)': True", str(drawn))


@pytest.mark.parametrize("id", [id for id in ANSWERS if "play_out(" in EXERCISES[id].source])
def test_what_is_said_of_each_move_at_a_deciding_turn_is_true(id):
    question = question_of(id)
    round_, marks = question.at.round, set()
    for move in round_.legal_moves():
        mark = question.mark(frozenset([move]))
        said = NUMBERS.index(re.search(r"(\w+) tricks?\.", mark.text)[1])
        sure = sure_tricks(round_, move)
        assert sure >= said == question.puzzle.tricks if mark.right else sure == said
        marks.add(mark.right)
    assert marks == {True, False}


def test_a_round_that_cannot_be_lost_has_no_vote():
    with pytest.raises(WhistError, match="whatever you play"):
        question_in(play_out("easy", "Win both.", hands=["AS KS", "2S 3S"], win=2))


def test_a_cell_that_needs_its_lessons_code_is_not_run():
    with pytest.raises(WhistError, match="Send everyone to it"):
        Source("cell", 'who_wins("mine", "Who?", trick=open("secret").read())', "mine").question()


def test_several_cards_are_sent_as_one_vote_and_none_is_marked():
    votes, table = [], pick_cards("x", "Which?", trick="7H", hand="4H 9H AS")
    screen = Screen(Vote(question_in(table), votes.append)).press("Send")
    assert not votes and "first" in screen.status
    screen.press("4H").press("AS").press("Send")
    assert [sorted(map(str, vote)) for vote in votes] == [["4H", "AS"]]
    assert screen.tone == "plain" and not screen.attempts
