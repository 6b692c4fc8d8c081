"""A puzzle as one question, so that a class can vote on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from whist_core.rules.cards import Card, Knock
from whist_core.rules.wording import counted, listed
from whist_core.teaching.named_mistakes import Mistake
from whist_core.teaching.questions.answers import Answer, Option
from whist_core.teaching.questions.move_questions import MoveQuestion
from whist_core.teaching.questions.puzzle import Puzzle
from whist_core.teaching.questions.question import Readings, Shows


def doing(move: Option) -> str:
    """Such as "play the K♥"."""
    return f"play the {move.label}" if isinstance(move, Card) else "knock"


def doing_any(moves: Sequence[Option]) -> str:
    """Such as "play the 5♦, 4♦ or 3♦", or "play the K♥ or knock"."""
    cards = [move.label for move in moves if isinstance(move, Card)]
    ways = [f"play the {listed(cards, 'or')}"] if cards else []
    return listed(ways + [doing(move) for move in moves if not isinstance(move, Card)], "or")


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
