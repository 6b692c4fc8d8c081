"""The verdicts, tried on simulated pupils who answer the questions that practice really asks."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from tests.teaching.believers import KNOCKOUTS
from tests.teaching.pupils import answer_of, possible_answers
from whist_core.teaching.practice.fresh_questions import question_for
from whist_core.teaching.practice.next_mistake import Rota, troubles
from whist_core.teaching.progress import Attempt
from whist_core.teaching.topics import TOPICS
from whist_core.teaching.verdicts import Evidence, Findings, RunningFindings, Verdict, topic_tested

PUPILS = 20


@cache
def questions_on(held):
    rng = Random(held.id)
    return [question_for(held, "easy", rng) for _ in range(8)]


@cache
def attempt_at(question, answer):
    mark = question.mark(answer)
    return Attempt("practice", 0, mark.right, True, mark.mistake, question.exposes())


def knows(question, rng):
    return answer_of(question, None, rng)


def guesses(question, rng):
    return rng.choice(possible_answers(question))


def slips(question, rng):
    return (guesses if rng.random() < 0.05 else knows)(question, rng)


def practised(topic, seed, *stretches):
    """Each stretch is a way of answering, and for how many questions."""
    rng, rota, attempts = Random(seed), Rota(topic, seed), []
    for way, count in stretches:
        for _ in range(count):
            question = rng.choice(questions_on(rota.next(troubles(attempts))))
            attempts.append(attempt_at(question, way(question, rng)))
    return findings_of(attempts, topic)


def findings_of(attempts, topic):
    findings = RunningFindings()
    for one in attempts:
        findings.add(one.right, one.first, one.mistake, one.tests, topic)
    return findings.so_far()


def verdicts(*stretches):
    pupils = [(topic, seed) for topic in TOPICS for seed in range(PUPILS)]
    return Counter(practised(t, seed, *stretches).topics[t].verdict for t, seed in pupils)


def test_one_who_knows_is_secure_once_there_is_enough_to_tell():
    assert verdicts((knows, 4)) == {Verdict.TOO_LITTLE: 100}
    assert verdicts((knows, 5)) == {Verdict.SECURE: 100}
    assert verdicts((slips, 20))[Verdict.SECURE] >= 80


@pytest.mark.parametrize("questions", [5, 8, 10, 30])
def test_a_guesser_is_hardly_ever_secure(questions):
    found = verdicts((guesses, questions))
    assert found[Verdict.SECURE] <= 1 and found[Verdict.NOT_YET] >= 90


def test_one_who_learns_half_way_is_secure_and_one_who_gives_up_is_not():
    assert verdicts((guesses, 20), (knows, 20))[Verdict.SECURE] == 100
    assert verdicts((knows, 20), (guesses, 20))[Verdict.SECURE] == 0


@pytest.mark.parametrize("held", KNOCKOUTS.values(), ids=KNOCKOUTS)
def test_a_belief_is_named_while_it_is_held_and_then_as_put_right(held):
    def believes(question, rng):
        return answer_of(question, held, rng)

    before = practised(held.topic, 1, (believes, 15))
    assert (before.topics[held.topic].verdict, before.held) == (Verdict.NOT_YET, [held])
    after = practised(held.topic, 1, (believes, 15), (knows, 12))
    assert after.topics[held.topic].verdict is Verdict.SECURE
    assert (after.held, after.put_right) == ([], [held])


def test_second_tries_prove_nothing():
    again = Attempt("practice", 0, right=True, first=False)
    assert findings_of([again] * 20, "tricks").topics["tricks"].tries == 0


@pytest.mark.parametrize(
    ("tricks", "trumps", "sentence"),
    [
        (2, None, "There is too little to tell yet from Sam's answers."),
        (9, None, "Sam is secure in tricks."),
        (2, 1, "Sam still has trumps to work on."),
        (9, 1, "Sam is secure in tricks, and still has trumps to work on."),
    ],
)
def test_the_sentence_names_only_what_is_proved(tricks, trumps, sentence):
    topics = {"tricks": Evidence(tricks, tricks, False)}
    topics["trumps"] = Evidence(trumps or 0, 6 if trumps else 0, False)
    assert Findings(topics, [], []).sentence("Sam") == sentence


@pytest.mark.parametrize(("misses", "tries"), [(0, 5), (1, 8), (2, 10)])
def test_each_miss_takes_more_first_tries_to_be_secure(misses, tries):
    assert Evidence(tries - misses, tries, False).verdict is Verdict.SECURE
    assert Evidence(tries - misses - 1, tries - 1, False).verdict is Verdict.TOO_LITTLE


@pytest.mark.parametrize(
    ("tests", "asked_under", "topic"),
    [
        ([], "tricks", "tricks"),
        (["ace-low", "must-trump"], "tricks", "tricks"),
        (["ace-low", "must-trump"], "dogs-life", "trumps"),
        (["ace-low"], None, "tricks"),
    ],
)
def test_a_question_counts_towards_a_topic_that_it_tests(tests, asked_under, topic):
    assert topic_tested(tests, asked_under) == topic
