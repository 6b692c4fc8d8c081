"""Endless questions, each made to catch one named mistake.

To catch a mistake, the forms that test its fact are tried on random positions, until every answer
that its holder may give is wrong and fits no other mistake.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random

from whist_core.rules.chance import pick
from whist_core.rules.errors import WhistError
from whist_core.rules.registry import GAMES
from whist_core.teaching.game_teaching import Teaching
from whist_core.teaching.named_mistakes import Mistake
from whist_core.teaching.practice.forms import Form, Setting
from whist_core.teaching.questions.question import Question
from whist_core.teaching.topics import ALL_TOPICS

MOST_TRIES = 5000
FORMS = {topic.id: forms for game in GAMES for topic, forms in Teaching.of(game).forms.items()}


def drawn(forms: Sequence[Form], topic: str, level: str, rng: Random) -> Iterator[Question]:
    """Questions in these forms, on positions that the engine accepts and that have an answer."""
    for _ in range(MOST_TRIES if forms else 0):
        form = pick(forms, rng)
        with suppress(WhistError):
            yield form.question(form.position(Setting(rng, ALL_TOPICS[topic], level)))


def catches(question: Question, aims: Sequence[Mistake]) -> bool:
    """Whether their holders are sure to go wrong, each in a way that fits no other mistake."""
    return all(map(question.trips, aims)) and all(
        question.behind(answer) == [held] for held in aims for answer in question.answers(held)
    )


def forms_for(held: Mistake) -> list[Form]:
    return [form for form in FORMS[held.topic] if form.tests(held.fact)]


def question_for(held: Mistake, level: str, rng: Random) -> Question:
    for question in drawn(forms_for(held), held.topic, level, rng):
        if catches(question, [held]):
            return question
    raise WhistError(f"No {level} question tells {held.id} from the other mistakes.")
