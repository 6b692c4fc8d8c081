"""A puzzle as one question, so that a class can vote on it."""

from dataclasses import dataclass
from typing import ClassVar

from whist_core.rules.cards import Card, Knock
from whist_core.rules.wording import counted
from whist_core.teaching.named_mistakes import Mistake
from whist_core.teaching.questions.answers import Answer, Option
from whist_core.teaching.questions.move_questions import MoveQuestion
from whist_core.teaching.questions.puzzle import Puzzle
from whist_core.teaching.questions.question import Readings, Shows


def doing(move: Option) -> str:
    """Such as "play the K♥"."""
    return f"play the {move.label}" if isinstance(move, Card) else "knock"


@dataclass(frozen=True)
class DecidingMove(MoveQuestion):
    """The first turn of an open-handed puzzle at which the goal can be let go."""

    puzzle: Puzzle

    shows: ClassVar[Shows] = "hands"

    @property
    def background(self) -> str:
        return "What do you do now?"

    def fitting(self, held: Mistake | None) -> Readings:
        yield self.puzzle.good_moves(self.at.round)

    def why_right(self, answer: Answer) -> str:
        (move,) = answer
        goal = counted(self.puzzle.tricks, "trick")
        return f"If you {doing(move)}, nobody can stop you from winning {goal}."

    def why_not(self, option: Card | Knock) -> str:
        if option not in (sure := self.puzzle.sure_tricks(self.at.round)):
            return super().why_not(option)
        return f"If you {doing(option)}, best play leaves you {counted(sure[option], 'trick')}."
