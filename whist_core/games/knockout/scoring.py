"""Knockout Whist in a tournament."""

from whist_core.activities.game.scoring import Scoring, Totals
from whist_core.games.knockout.rules.game import FIRST_HAND, Game


class KnockoutScoring(Scoring):
    middle_name = "rounds survived"

    def middle(self, game: Game, seat: int) -> int:
        """A winner has survived all seven, however early the game ended."""
        survived = sum(seat in round_.deal.seats for round_ in game.rounds[1:])
        return FIRST_HAND if game.winner == seat else survived

    def how_lost(self, score: Totals) -> str:
        return f"Out in round {score.middle + 1}"
