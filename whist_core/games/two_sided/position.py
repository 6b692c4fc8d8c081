"""The position behind a question on Classic or German Whist."""

from dataclasses import dataclass

from whist_core.games.two_sided.rules import BySide, SidedRound
from whist_core.rules.cards import Card
from whist_core.teaching.position import PUPIL, AnyPosition


@dataclass(frozen=True)
class SidedPosition(AnyPosition):
    """`score` is each side's points before this round."""

    round: SidedRound
    score: BySide = (0, 0)

    @property
    def prize(self) -> Card | None:
        """The face-up card that the trick on the table is played for."""
        view = self.round.view(PUPIL)
        view = view if view.trick else view.as_trick_ends()
        return view.turned if view.stock else None
