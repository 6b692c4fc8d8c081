"""A game with a pause after each trick and round, so that players can see how it ended."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from typing import Literal

from whist_core.activities.game_scenes import AnyScenes
from whist_core.activities.round_in_play import SECONDS_PER_CARD, SECONDS_TO_READ_A_TRICK
from whist_core.rules.cards import Move
from whist_core.rules.game import AnyGame
from whist_core.rules.round import AnyRound

SECONDS_TO_READ_A_ROUND = 7
_SECONDS = {
    "": SECONDS_PER_CARD,
    "trick": SECONDS_TO_READ_A_TRICK,
    "round": SECONDS_TO_READ_A_ROUND,
}


@dataclass(frozen=True)
class Paced:
    """Nobody moves during a `pause`, which is over a trick or a round that has just ended."""

    game: AnyGame
    pause: Literal["", "trick", "round"] = ""

    @classmethod
    def resumed(cls, start: AnyGame, moves: Iterable[Move | str]) -> Paced:
        """As it was just after the last of these moves."""
        return reduce(lambda paced, move: cls(paced.game).play(move), moves, cls(start))

    @property
    def scenes(self) -> AnyScenes:
        return AnyScenes.of(self.game.round.game)

    @property
    def seconds(self) -> float:
        """How long this position is shown, when it is not waiting for a person."""
        return _SECONDS[self.pause]

    @property
    def round(self) -> AnyRound:
        """The round on the table. The engine may already have dealt the next."""
        game = self.game
        return game.outcomes[-1].round if self.pause and not game.round.moves else game.round

    @property
    def round_number(self) -> int:
        return len(self.game.outcomes) + (self.round.to_act is not None)

    @property
    def to_act(self) -> int | None:
        return None if self.pause else self.game.to_act

    @property
    def over(self) -> bool:
        return self.pause == "round" and self.game.winner is not None

    def is_in(self, seat: int) -> bool:
        """Whether this seat is still in the game, as far as the table has shown."""
        return seat in (self.game.round if self.pause == "round" else self.round).deal.seats

    def play(self, move: Move | str) -> Paced:
        assert not self.pause
        after = Paced(self.game.play(move), "trick")
        ends_trick = len(after.round.tricks) > len(self.round.tricks)
        return after if ends_trick else Paced(after.game)

    def onward(self) -> Paced:
        """The position after this pause. The pause at the end of the game never ends."""
        ends_round = self.pause == "trick" and self.round.to_act is None
        return Paced(self.game, "round" if ends_round or self.over else "")
