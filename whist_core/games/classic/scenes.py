"""Classic Whist at a table."""

from whist_core.activities.game_scenes import GameScenes
from whist_core.games.classic.rules import ClassicRound, ClassicView, ClassicWhist
from whist_core.games.two_sided.rules import BySide, Score, side_of
from whist_core.records.replay.narration import side_names
from whist_core.rules.wording import listed
from whist_core.table.scene import Felt, Sheet


class ClassicScenes(GameScenes[ClassicWhist, ClassicRound, ClassicView, Score]):
    has_partners = True

    def show_turned(self, felt: Felt, view: ClassicView) -> None:
        """The dealer picks it up after the first trick."""
        if not view.tricks:
            super().show_turned(felt, view)

    def headings(self, game: ClassicWhist, number: int, seat: int | None) -> tuple[str, str]:
        if seat is None:
            return "First to 5 points wins.", f"Round {number}"
        us, them = side_of(seat), side_of(seat + 1)
        points, won = _during(game, number)
        return (
            f"First to 5 points: us {points[us]}, them {points[them]}.",
            f"Tricks: us {won[us]}, them {won[them]}" if any(won) else "",
        )

    def standings(self, game: ClassicWhist, number: int) -> list[Sheet]:
        by_side = zip(_sides(game), *_during(game, number), strict=True)
        return [Sheet("Score", ["Side", "Points", "Tricks"], [[*map(str, row)] for row in by_side])]

    def score_sheet(self, game: ClassicWhist) -> Sheet:
        """A round to a row, since a game can have nine."""
        rows = [[str(n), *map(str, score.points)] for n, score in enumerate(game.outcomes, start=1)]
        return Sheet("Points", ["Round", *_sides(game)], [*rows, ["Total", *map(str, game.score)]])


def _sides(game: ClassicWhist) -> list[str]:
    return [listed(side_names(game.round, side, game.players)) for side in (0, 1)]


def _during(game: ClassicWhist, number: int) -> tuple[BySide, BySide]:
    """The points from before the round with this number, and the tricks won in it."""
    round_ = game.outcomes[number - 1].round if number <= len(game.outcomes) else game.round
    return game.outcomes[number - 2].score if number > 1 else (0, 0), round_.side_tricks
