"""An exercise as a class meets it: one answer each, unmarked until it is revealed."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from whist_core.activities.exercises.one_question import OneQuestion, key_of
from whist_core.activities.exercises.short_hands import PlayOut
from whist_core.games.knockout.chances.guess_and_try import GuessAndTry
from whist_core.games.knockout.chances.strategy_charts import Evidence
from whist_core.games.knockout.hidden_hands import HiddenHands
from whist_core.games.two_sided.position import position_of
from whist_core.rules.errors import WhistError
from whist_core.table.activity import Activity
from whist_core.table.scene import Button, Felt, Scene, Status
from whist_core.teaching.mistakes import Mistake
from whist_core.teaching.questions.puzzle_questions import DecidingMove, SafeMove
from whist_core.teaching.questions.question import Answer, Option, Question, Readings


@dataclass(frozen=True)
class Guess(Question):
    """A tip's question. Only the evidence settles it, so no guess is marked."""

    evidence: Evidence

    shows = "words"

    def options(self) -> tuple[Option, ...]:
        return tuple(range(len(self.evidence.guesses)))

    def label(self, option: Option) -> str:
        assert isinstance(option, int)
        return self.evidence.guesses[option]

    def fitting(self, held: Mistake | None) -> Readings:
        yield [self.evidence.answer]

    def why_right(self, answer: Answer) -> str:
        return self.evidence.finding

    def why_not(self, option: Option) -> str:
        return ""


def question_in(activity: Activity) -> Question:
    """What there is to vote on at this table."""
    match activity:
        case OneQuestion():
            return activity.question
        case PlayOut():
            return DecidingMove.of(activity.puzzle, activity.prompt)
        case HiddenHands():
            return SafeMove(activity.puzzle.at, activity.prompt, activity.puzzle)
        case GuessAndTry():
            return Guess(position_of(activity.hand.round), activity.prompt, activity.evidence)
    raise WhistError("This has no single answer to vote on.")


class Vote(OneQuestion):
    def __init__(self, question: Question, cast: Callable[[Answer], object]) -> None:
        super().__init__("", question)
        self.cast = cast

    def check(self) -> None:
        if self.picked:
            self.cast(self.picked)
        else:
            self.status = Status("Tap your choices first. Then tap Send.")

    def choose(self, option: Option) -> None:
        self.status = Status()
        super().choose(option)

    def buttons(self) -> list[Button]:
        return [replace(button, label="Send") for button in super().buttons()]

    def how(self) -> str:
        return "Tap every one that fits. Then tap Send." if self.question.many else super().how()


def at_rest(question: Question, given: Answer = frozenset()) -> Scene:
    """The question with nothing to tap, and any cards that were `given` picked out."""
    scene, keys = OneQuestion("", question).scene(), set(map(key_of, given))
    for seat in scene.felt.seats if scene.felt else ():
        seat.answer = ""
        for face in seat.hand:
            face.action, face.picked = None, True if key_of(face.card) in keys else None
    return replace(scene, status=Status(), answers=[], aside=[])


def solved_felt(question: Question, answer: Answer) -> Felt | None:
    """The cards as a lesson shows them after this right answer."""
    table = OneQuestion("", question)
    table.picked = answer
    table.check()
    return table.scene().felt
