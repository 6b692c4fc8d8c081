"""What Chances and the review need to know of a game: how to weigh a move from one seat's view."""

from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

from whist_core.rules.cards import Move
from whist_core.rules.registry import GamePart
from whist_core.strategy.coach.moments import Finding, Turn

NEXT_TO_NONE, NEXT_TO_SURE = 0.005, 0.995
"""Stand for any chance under 1%, and any over 99%, that the cards in sight do not make certain."""


class Chance(NamedTuple):
    """A move's `chance` of what is at stake, and whether the coach stars it."""

    move: Move
    chance: float
    starred: bool


class Stake(NamedTuple):
    """The words round a sheet of chances: its caption, what they are chances of, and any note."""

    caption: str
    heading: str
    note: str = ""


def unproved(share: float) -> float:
    """Redeals can miss a rare way for the cards to lie, so only a proof gives 0 or 1."""
    return min(max(round(share, 2), NEXT_TO_NONE), NEXT_TO_SURE)


class Judge(GamePart):
    """A game with no judge of its own has no Chances and no review.

    Each method is given its own game's kinds of view and round. `matters` is the least `loss` that
    is worth a pupil's time.
    """

    module = "judging"
    matters: ClassVar[float]

    @classmethod
    def exists_for(cls, game: str) -> bool:
        return type(cls.of(game)) is not Judge

    def chances(self, view: Any) -> list[Chance]:
        """One for each legal move."""
        raise NotImplementedError

    def stake(self, view: Any) -> Stake:
        raise NotImplementedError

    def is_starred(self, view: Any, move: Any) -> bool:
        """Whether the coach knows of no move that is clearly better. The hint's always is."""
        raise NotImplementedError

    def loss(self, view: Any, move: Any) -> float:
        """How much worse it is than the hint's move, in whatever the game is played for."""
        raise NotImplementedError

    def better(self, view: Any, played: Any) -> tuple[Move, str]:
        """The hint's move, and a sentence on why it is better than the one played."""
        raise NotImplementedError

    def is_slip(self, turn: Turn, round_: Any) -> bool:
        view, move = turn.view, turn.played
        return not self.is_starred(view, move) and self.loss(view, move) >= self.matters

    def luck(self, turns: Sequence[Turn], round_: Any) -> Finding | None:
        """If the round went so badly that a review must mention it: what to show, given no slip."""
        return None
