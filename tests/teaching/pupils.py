"""Simulated pupils."""


def answer_of(question, held, rng):
    """What a pupil who holds this mistake, or none, answers. With nothing that fits, a guess."""
    answer = rng.choice(sorted(question.answers(held), key=question.in_words))
    return answer or frozenset([rng.choice(question.options())])
