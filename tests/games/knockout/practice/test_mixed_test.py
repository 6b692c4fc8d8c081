from itertools import product
from random import Random
from zlib import crc32

import pytest

from tests.teaching.believers import KNOCKOUTS, Pupil, believer, top
from tests.teaching.plain_rules import of
from tests.teaching.pupils import written
from whist_core.games.knockout.practice.mixed_test import LENGTH, Result, mixed_test, result_of
from whist_core.rules.cards import Move
from whist_core.teaching.deal_names import seed_of
from whist_core.teaching.mistakes import MISTAKES
from whist_core.teaching.questions.answers import NOBODY
from whist_core.teaching.topics import TOPICS

CODES = [f"otter{number}" for number in range(6)]


@pytest.fixture(scope="module")
def papers():
    return [mixed_test(seed_of(code)) for code in CODES]


def results(items, pupil):
    """For every way in which this pupil might answer the paper."""
    sheets = product(*(pupil(item.question).answers() for item in items))
    return {result_of(items, answers) for answers in sheets}


def test_a_pupil_who_holds_no_mistake_gets_full_marks(papers):
    for items in papers:
        assert results(items, Pupil) == {Result(LENGTH, (), ())}


@pytest.mark.parametrize("held", KNOCKOUTS.values(), ids=KNOCKOUTS)
def test_however_a_belief_is_read_its_holder_is_told_of_it_and_of_its_topic_alone(papers, held):
    for items in papers:
        told = {(result.mistakes, result.revisit) for result in results(items, believer(held))}
        assert told == {((held,), (held.topic,))}


class RanksBeatEvenTrumps(Pupil):
    def best(self, cards):
        return top(cards)


class DogFollowsSuitIfItCan(Pupil):
    def may(self):
        return [self.hand] if 0 in self.dogs and of(self.hand, self.led) else super().may()


@pytest.mark.parametrize(
    ("pupil", "name"),
    [(RanksBeatEvenTrumps, "highest-card-wins"), (DogFollowsSuitIfItCan, "dog-follows-suit")],
)
def test_a_near_relative_of_a_named_mistake_is_told_of_that_one(papers, pupil, name):
    for result in (result for items in papers for result in results(items, pupil)):
        assert MISTAKES[name] in result.mistakes
        assert MISTAKES[name].topic in result.revisit


def one(question, rng):
    return [rng.choice(question.options())]


def some(question, rng):
    options = [option for option in question.options() if option is not NOBODY]
    if not question.many:
        return one(question, rng)
    return [option for option in options if rng.random() < 0.5] or one(question, rng)


def everything(question, rng):
    options = [option for option in question.options() if option is not NOBODY]
    return options if question.many else one(question, rng)


GUESSERS = {
    "first": lambda question, rng: question.options()[:1],
    "second": lambda question, rng: question.options()[1:2],
    "last": lambda question, rng: question.options()[-1:],
    "one at random": one,
    "some at random": some,
    "everything": everything,
    "Nobody": lambda q, rng: [NOBODY] if NOBODY in q.options() else some(q, rng),
}


@pytest.mark.parametrize("guess", GUESSERS.values(), ids=GUESSERS)
def test_a_guesser_masters_a_topic_less_than_one_time_in_twenty(papers, guess):
    rng = Random(1)
    for items in papers:
        luck = dict.fromkeys(TOPICS, 1.0)
        for item in items:
            right = Pupil(item.question).answers()
            taps = [frozenset(guess(item.question, rng)) for _ in range(500)]
            luck[item.topic] *= sum(tap in right for tap in taps) / len(taps)
        assert max(luck.values()) < 1 / 20


def test_any_one_wrong_answer_costs_its_topic_and_no_other(papers):
    items = papers[0]
    right = [min(Pupil(item.question).answers(), key=str) for item in items]
    for place, item in enumerate(items):
        singles = {frozenset([option]) for option in item.question.options()}
        for wrong in singles - Pupil(item.question).answers():
            result = result_of(items, [*right[:place], wrong, *right[place + 1 :]])
            assert (result.right, result.revisit) == (LENGTH - 1, (item.topic,))


def fingerprint(items):
    def shown(question):
        round_ = question.at.round
        table = round_.trumps, round_.deal.dealer, round_.tricks_won, question.at.plays
        options = tuple(o if isinstance(o, Move) else written(o) for o in question.options())
        return question.prompt, options, table

    return crc32(str([shown(item.question) for item in items]).encode())


def test_a_seed_keeps_its_questions_since_a_half_done_test_is_stored_as_its_seed(papers):
    assert LENGTH == 17
    assert [fingerprint(items) for items in papers[:2]] == [1211866611, 1092449095]
