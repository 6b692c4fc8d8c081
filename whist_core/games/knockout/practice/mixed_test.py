"""A test that exposes each of Knockout's mistakes and cannot be passed by luck, and what it shows.

Each question is on one topic, and no mistake of another topic can spoil it. So a topic is
mastered when all of its questions are right.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import ceil, prod
from random import Random

from whist_core.games.knockout.teaching import PLAY_OR_KNOCK
from whist_core.rules.cards import KNOCK, of_suit
from whist_core.rules.chance import chance, shuffled
from whist_core.rules.errors import WhistError
from whist_core.rules.trick import suit_led
from whist_core.teaching.game_teaching import mistakes_of
from whist_core.teaching.mistakes import MISTAKES
from whist_core.teaching.named_mistakes import Mistake
from whist_core.teaching.practice.forms import Form
from whist_core.teaching.practice.fresh_questions import catches, drawn, forms_for
from whist_core.teaching.questions.answers import GUESS, NOBODY, Answer
from whist_core.teaching.questions.question import Question
from whist_core.teaching.topics import TOPICS

TESTED = mistakes_of("knockout")
LEVEL = "medium"
MOST_LUCK = 1 / 20
MOST_REDRAWS = 200

# Mistakes that share a question. Every other mistake has one to itself.
TOGETHER = (
    ("same-colour", "follow-last-card", "must-beat"),
    ("first-trump-wins", "trumps-never-change"),
    ("dog-plays-at-once", "dog-follows-suit"),
)


@dataclass(frozen=True)
class Item:
    question: Question
    topic: str


@dataclass(frozen=True)
class Slot:
    """One place in the test. It takes a question in one of `forms` that passes `wanted`."""

    topic: str
    forms: Sequence[Form]
    wanted: Callable[[Question], bool]

    def filled(self, rng: Random) -> Question:
        for question in filter(self.wanted, drawn(self.forms, self.topic, LEVEL, rng)):
            if not any(self._spoilt(question, held) for held in TESTED):
                return question
        raise WhistError(f"No question on {self.topic} fits its place in the mixed test.")

    def _spoilt(self, question: Question, held: Mistake) -> bool:
        """Whether its holder could fail another topic's question, or guess at one of its own."""
        wrong = question.answers(held) - question.answers()
        return GUESS in wrong if held.topic == self.topic else bool(wrong)


def _slot_for(names: Sequence[str]) -> Slot:
    aims = [MISTAKES[name] for name in names]
    return Slot(aims[0].topic, forms_for(aims[0]), lambda question: catches(question, aims))


def _knocks_holding_the_suit_led(question: Question) -> bool:
    at = question.at
    return KNOCK in question.model_answer() and bool(of_suit(at.hand, suit_led(at.round.trick)))


SLOTS = (
    *map(_slot_for, TOGETHER),
    *(_slot_for([held.id]) for held in TESTED if not any(held.id in ids for ids in TOGETHER)),
    # For a pupil who has a dog follow suit as others do: only when it can.
    Slot("dogs-life", [PLAY_OR_KNOCK], _knocks_holding_the_suit_led),
)
LENGTH = len(SLOTS)
RIGHT_FOR_STARS = {2: ceil(LENGTH / 2), 3: ceil(LENGTH * 4 / 5)}


def mixed_test(seed: int) -> list[Item]:
    """The questions, in the order of the lessons."""
    return [Item(question, topic) for topic in TOPICS for question in _part(topic, seed)]


def _part(topic: str, seed: int) -> list[Question]:
    rng = chance("mixed test", topic, seed)
    for _ in range(MOST_REDRAWS):
        questions = [slot.filled(rng) for slot in SLOTS if slot.topic == topic]
        if max(map(prod, zip(*map(_luck, questions), strict=True))) < MOST_LUCK:
            return shuffled(questions, rng)
    raise WhistError(f"The mixed test has too few questions on {topic} to rule out luck.")


def _luck(question: Question) -> list[float]:
    """For each way of guessing, the chance that it gives a right answer.

    A guesser taps at random, or in one place, or everything, or Nobody. Random taps are taken
    at their luckiest, which is just as many as the answer has.
    """
    options, right = question.options(), question.answers()
    blind = list(combinations(options, len(question.model_answer())))
    guesses = [
        blind,
        *([(options[place % len(options)],)] for place in range(-3, 4)),
        [tuple(option for option in options if option is not NOBODY)] if question.many else blind,
        [(NOBODY,)] if NOBODY in options else blind,
    ]
    return [sum(frozenset(tap) in right for tap in taps) / len(taps) for taps in guesses]


@dataclass(frozen=True)
class Result:
    """`revisit` are the topics that are not mastered, in the order of the lessons."""

    right: int
    mistakes: tuple[Mistake, ...]
    revisit: tuple[str, ...]

    @property
    def stars(self) -> int:
        return 1 + sum(self.right >= needed for needed in RIGHT_FOR_STARS.values())


def result_of(
    items: Sequence[Item],
    answers: Sequence[Answer],
    misses: Mapping[int, list[Mistake]] | None = None,
) -> Result:
    """An answer that fits several mistakes counts for them all, unless another settles which.

    `misses` overrule the answers: by place, a question that was missed and the mistakes that fit.
    """
    wrong = {
        place: item.question.behind(answer) if answer else []
        for place, (item, answer) in enumerate(zip(items, answers, strict=True))
        if answer not in item.question.answers()
    } | dict(misses or {})
    suspects = wrong.values()
    sure = {fits[0] for fits in suspects if len(fits) == 1}
    shown = sure.union(*(fits for fits in suspects if sure.isdisjoint(fits)))
    weak = {items[place].topic for place in wrong}
    return Result(
        len(items) - len(wrong),
        tuple(held for held in TESTED if held in shown),
        tuple(topic for topic in TOPICS if topic in weak),
    )
