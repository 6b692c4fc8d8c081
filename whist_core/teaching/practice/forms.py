"""A form of practice question: a prompt, a kind of question and a way to draw its position."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from random import Random

from whist_core.rules.chance import pick
from whist_core.teaching import facts
from whist_core.teaching.named_mistakes import Topic
from whist_core.teaching.position import AnyPosition
from whist_core.teaching.questions.move_questions import Allowed, MakeMove
from whist_core.teaching.questions.question import Fact, Question

LEVELS = {"easy": ((3,), (3, 4)), "medium": ((4,), (4, 5)), "hard": ((5, 6), (6, 7))}
"""The numbers of players, and of cards in a hand, that each level chooses from."""


class Subject(IntEnum):
    """What a form asks about, in the order that Hard practice takes them."""

    CARD_PLAY = 1
    OTHER_RULES = 2
    SCORING = 3


class Setting:
    """What one random position is drawn for. A game with a fixed table may ignore the sizes."""

    def __init__(self, rng: Random, topic: Topic, level: str) -> None:
        self.rng, self.topic, self.level = rng, topic, level
        self.players, self.cards = (pick(sizes, rng) for sizes in LEVELS[level])

    def knows(self, topic: Topic) -> bool:
        return self.topic.lesson >= topic.lesson


@dataclass(frozen=True)
class Form:
    """No two forms of a topic have one `kind`. A `goal` is for a move to make."""

    prompt: str
    kind: type[Question]
    position: Callable[[Setting], AnyPosition]
    goal: str = ""
    subject: Subject = Subject.OTHER_RULES

    def tests(self, fact: Fact) -> bool:
        return fact in self.kind.tests or (self.goal == "win-or-knock" and fact is facts.allowed)

    def question(self, at: AnyPosition) -> Question:
        if self.goal:
            return MakeMove(at, self.prompt, self.goal)
        if self.kind is Allowed and not at.round.trick:
            return Allowed(at, f"It is your lead. {self.prompt}")
        return self.kind(at, self.prompt)
