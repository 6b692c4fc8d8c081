"""What to tell a table that plays Classic Whist with real cards."""

from whist_core.activities.real_cards.announcing import Announcing
from whist_core.games.classic.rules import ClassicRound, ClassicWhist
from whist_core.records.replay.narration import side_names, side_won, winners_of
from whist_core.rules.names import Names
from whist_core.rules.wording import in_figures, whom


class ClassicAnnouncing(Announcing):
    def trumps(self, round_: ClassicRound, names: Names) -> list[str]:
        return [f"{names[round_.deal.dealer]} shows the last card for trumps, and keeps it."]

    def outcome(self, game: ClassicWhist, names: Names) -> list[str]:
        outcome = game.outcomes[-1]
        points = max(outcome.points)
        won = side_won(outcome.round, outcome.points.index(points), names)
        winners = winners_of(outcome, names)
        return [
            f"{won}, and score {points}.",
            *self.points(game, names),
            f"{winners} win the game!" if winners else f"{names[game.dealer]} deals next.",
        ]

    def points(self, game: ClassicWhist, names: Names) -> list[str]:
        return [
            f"{whom(*side_names(game.round, side, names))} have {in_figures(points, 'point')}."
            for side, points in enumerate(game.score)
        ]
