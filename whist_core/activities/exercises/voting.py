"""An exercise as a class meets it: one answer each, unmarked until it is revealed."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol, runtime_checkable

from whist_core.activities.exercises.one_question import OneQuestion, key_of
from whist_core.rules.errors import WhistError
from whist_core.table.activity import Activity
from whist_core.table.scene import Cards, Felt, Group, Scene, Status
from whist_core.teaching.named_mistakes import Mistake
from whist_core.teaching.questions.answers import Answer, Option
from whist_core.teaching.questions.question import Question, Readings


@dataclass(frozen=True)
class Guess(Question):
    """A tip's question. Only the evidence settles it, so no guess is marked."""

    guesses: tuple[str, ...]
    answer: int
    finding: str

    shows = "words"

    def options(self) -> tuple[Option, ...]:
        return tuple(range(len(self.guesses)))

    def label(self, option: Option) -> str:
        assert isinstance(option, int)
        return self.guesses[option]

    def fitting(self, held: Mistake | None) -> Readings:
        yield [self.answer]

    def why_right(self, answer: Answer) -> str:
        return self.finding

    def why_not(self, option: Option) -> str:
        return ""


@runtime_checkable
class Votable(Protocol):
    """An activity that can be put to a class as one question."""

    def as_question(self) -> Question: ...


def question_in(activity: Activity) -> Question:
    """What there is to vote on at this table."""
    if isinstance(activity, Votable):
        return activity.as_question()
    raise WhistError("This has no single answer to vote on.")


class Vote(OneQuestion):
    submit = "Send"
    fixed_cards = False

    def __init__(self, question: Question, cast: Callable[[Answer], object]) -> None:
        super().__init__("", question)
        self.cast = cast

    def answer(self, given: Answer) -> None:
        self.cast(given)

    def choose(self, option: Option) -> None:
        self.status = Status()
        super().choose(option)


def at_rest(question: Question, given: Answer = frozenset()) -> Scene:
    """The question with nothing to tap, and any cards that were `given` picked out."""
    scene, keys = OneQuestion("", question).scene(), set(map(key_of, given))
    spreads = (block for group in scene.above if isinstance(group, Group) for block in group.blocks)
    faces = [face for spread in spreads if isinstance(spread, Cards) for face in spread.faces]
    for seat in scene.felt.seats if scene.felt else ():
        seat.answer = ""
        faces += seat.hand
    for face in faces:
        face.action, face.picked = None, (face.button and key_of(face.card) in keys) or None
    return replace(scene, status=Status(), answers=[], aside=[])


def solved_felt(question: Question, answer: Answer) -> Felt | None:
    """The cards as a lesson shows them after this right answer."""
    table = OneQuestion("", question)
    table.answer(answer)
    return table.scene().felt
