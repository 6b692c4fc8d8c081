"""Simulated pupils."""

from itertools import combinations

from whist_core.teaching.questions.question import NOBODY


def answer_of(question, held, rng):
    """What a pupil who holds this mistake, or none, answers. With nothing that fits, a guess."""
    answer = rng.choice(sorted(question.answers(held), key=question.in_words))
    return answer or frozenset([rng.choice(question.options())])


def possible_answers(question):
    options = question.options()
    sizes = range(1, len(options) + 1) if question.many else [1]
    picks = (frozenset(pick) for size in sizes for pick in combinations(options, size))
    return [pick for pick in picks if NOBODY not in pick or len(pick) == 1]
