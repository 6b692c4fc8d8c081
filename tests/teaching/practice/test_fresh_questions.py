import re
from functools import reduce
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.teaching.believers import KNOCKOUTS, Pupil, believer
from whist_core import Card, Round
from whist_core.rules.chance import chance
from whist_core.teaching import facts as by_the_rules
from whist_core.teaching.mistakes import MISTAKES
from whist_core.teaching.practice.forms import LEVELS
from whist_core.teaching.practice.fresh_questions import FORMS, drawn, question_for
from whist_core.teaching.questions.answers import NOBODY
from whist_core.teaching.topics import TOPICS

UNTAUGHT = {
    "tricks": "follow|throw|trump|knock|dog|call|cut",
    "following-suit": "trump|knock|dog|call|cut",
    "trumps": "knock|dog|call|cut",
    "elimination": "dog|knock\\b",
}


def assert_legal(question):
    round_ = question.at.round
    round_.deal.check()
    assert round_.deal.size <= (6 if round_.dogs or not all(round_.deal.hands) else 7)
    if question.shows == "scores":
        assert sum(round_.tricks_won) == round_.deal.size
        assert all(round_.tricks_won[dog] <= 1 for dog in round_.dogs)
    else:
        assert reduce(Round.play, round_.moves, Round.start(round_.deal, round_.trumps)) == round_


@pytest.mark.parametrize("held", KNOCKOUTS.values(), ids=KNOCKOUTS)
@settings(max_examples=15, derandomize=True, deadline=None, database=None)
@given(level=st.sampled_from(list(LEVELS)), seed=st.integers(0, 2**32))
def test_a_question_is_legal_solvable_and_exposes_the_mistake_it_was_made_for(held, level, seed):
    question = question_for(held, level, chance(seed))
    assert_legal(question)
    assert question.model_answer() <= set(question.options())
    assert question.answers() == Pupil(question).answers()
    assert held.id in question.exposes()
    marks = [question.mark(answer) for answer in believer(held)(question).answers()]
    assert {(mark.right, mark.mistake) for mark in marks} == {(False, held.id)}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("topic", UNTAUGHT)
def test_questions_and_their_feedback_use_only_what_has_been_taught(topic, level):
    for question in islice(drawn(FORMS[topic], topic, level, chance(1)), 40):
        tries = {frozenset([option]) for option in question.options()} | question.answers()
        said = [question.prompt, question.background, *(question.mark(a).text for a in tries)]
        assert not re.search(UNTAUGHT[topic], " ".join(said), re.IGNORECASE)
        assert not question.at.round.dogs
        assert question.at.round.trumps is None or topic == "trumps"


def test_questions_on_tricks_show_one_suit():
    for question in islice(drawn(FORMS["tricks"], "tricks", "hard", chance(1)), 60):
        shown = [move for _, move in question.at.plays] + list(question.options())
        assert len({card.suit for card in shown if isinstance(card, Card)}) == 1


def test_a_harder_level_has_more_players_and_more_cards():
    easy, medium, hard = (question_for(MISTAKES["must-trump"], n, chance(1)).at for n in LEVELS)
    assert len(easy.names) < len(medium.names) < len(hard.names)
    assert len(easy.hand) <= len(medium.hand) < len(hard.hand)


def test_questions_do_not_repeat():
    rng = chance(1)
    assert len({question_for(MISTAKES["same-colour"], "easy", rng).at for _ in range(100)}) == 100


@pytest.mark.parametrize("held", KNOCKOUTS.values(), ids=KNOCKOUTS)
def test_a_pupil_cannot_get_by_on_tapping_nobody(held):
    rng = chance(1)
    answers = [question_for(held, "medium", rng).model_answer() for _ in range(40)]
    assert answers.count({NOBODY}) < 28


def test_a_new_mistake_gets_questions_with_no_other_change():
    topic = TOPICS["tricks"]

    @topic.mistake(by_the_rules.winner, "The last card wins.", "No.")
    def last_wins(at, plays):
        yield plays[-1].seat

    try:
        assert "last-wins" in question_for(topic.mistakes[-1], "easy", chance(1)).exposes()
    finally:
        topic.mistakes.pop()


def test_a_question_refutes_only_mistakes_that_exist():
    refuted = {id for forms in FORMS.values() for form in forms for id in form.kind.refutes}
    assert refuted
    assert refuted <= MISTAKES.keys()
