"""Classic Whist in a tournament."""

from whist_core.activities.game.scoring import Scoring, Totals
from whist_core.games.classic.rules import ClassicWhist
from whist_core.games.two_sided.rules import side_of
from whist_core.rules.wording import in_figures


class ClassicScoring(Scoring):
    middle_name = "points"

    def middle(self, game: ClassicWhist, seat: int) -> int:
        return game.score[side_of(seat)]

    def how_lost(self, score: Totals) -> str:
        return f"Lost with {in_figures(score.middle, 'point')}"
