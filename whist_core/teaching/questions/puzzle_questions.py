"""Puzzles as one question each, so that a class can vote on them."""

from dataclasses import dataclass

from whist_core.games.knockout.safe_play import SafePlay
from whist_core.games.two_sided.position import position_of
from whist_core.rules.cards import Card, Knock
from whist_core.rules.wording import counted
from whist_core.teaching.mistakes import Mistake
from whist_core.teaching.questions.move_questions import MoveQuestion
from whist_core.teaching.questions.puzzle import Puzzle
from whist_core.teaching.questions.question import Answer, Option, Readings


def _doing(move: Option) -> str:
    return f"play the {move.label}" if isinstance(move, Card) else "knock"


@dataclass(frozen=True)
class DecidingMove(MoveQuestion):
    """The first turn of an open-handed puzzle at which the goal can be let go."""

    puzzle: Puzzle

    shows = "hands"

    @classmethod
    def of(cls, puzzle: Puzzle, prompt: str) -> "DecidingMove":
        return cls(position_of(puzzle.deciding_turn()), prompt, puzzle)

    @property
    def background(self) -> str:
        return "What do you do now?"

    def fitting(self, held: Mistake | None) -> Readings:
        yield self.puzzle.good_moves(self.at.round)

    def why_right(self, answer: Answer) -> str:
        (move,) = answer
        goal = counted(self.puzzle.tricks, "trick")
        return f"If you {_doing(move)}, nobody can stop you from winning {goal}."

    def why_not(self, option: Option) -> str:
        assert isinstance(option, Card | Knock)
        if option not in (sure := self.puzzle.sure_tricks(self.at.round)):
            return super().why_not(option)
        return f"If you {_doing(option)}, best play leaves you {counted(sure[option], 'trick')}."


@dataclass(frozen=True)
class SafeMove(MoveQuestion):
    """The one choice of a puzzle whose other hands are hidden."""

    puzzle: SafePlay

    @property
    def background(self) -> str:
        return "There are two tricks, and you cannot see the other cards."

    def fitting(self, held: Mistake | None) -> Readings:
        yield self.puzzle.safe_moves

    def why_right(self, answer: Answer) -> str:
        (move,) = answer
        return f"If you {_doing(move)}, you are sure of {self.puzzle.goal}, however the cards lie."

    def why_not(self, option: Option) -> str:
        if option not in self.at.round.legal_moves():
            return super().why_not(option)
        return f"If you {_doing(option)}, the hidden cards could stop you."
