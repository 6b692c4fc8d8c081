"""How one seat's game is scored in a tournament. A game's own way is in its `scoring` module."""

from typing import Any, ClassVar, NamedTuple

from whist_core.rules.game import AnyGame
from whist_core.rules.registry import GamePart


class Totals(NamedTuple):
    """Scores compare as places go: by games won, then by the game's own measure, then tricks."""

    won: int = 0
    middle: int = 0
    tricks: int = 0


class Scoring(GamePart):
    """By default, games won and then tricks. A seat scores what its side does.

    A game with a measure that comes between those gives it a `middle_name`, such as "points".
    """

    module = "scoring"
    middle_name: ClassVar[str] = ""

    def of_seat(self, game: AnyGame, seat: int) -> Totals:
        """Counting only the rounds that are over."""
        side = game.round.side(seat)
        tricks = sum(outcome.round.won_by(side) for outcome in game.outcomes)
        return Totals(int(game.winner in side), self.middle(game, seat), tricks)

    def is_finished(self, game: AnyGame, seat: int) -> bool:
        return game.winner is not None or seat not in game.round.deal.seats

    def middle(self, game: Any, seat: int) -> int:
        return 0

    def how_lost(self, score: Totals) -> str:
        """A few words for a game that was lost with this score."""
        return "Lost"
