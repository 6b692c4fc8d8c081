"""German Whist at a table."""

from whist_core.activities.game_scenes import GameScenes
from whist_core.games.german.rules import GermanRound, GermanWhist
from whist_core.games.german.view import GermanView
from whist_core.games.two_sided.rules import Score
from whist_core.table.felt import numbered
from whist_core.table.scene import Face, Felt, Sheet, Stock


class GermanScenes(GameScenes[GermanWhist, GermanRound, GermanView, Score]):
    has_rounds = False

    def show_turned(self, felt: Felt, view: GermanView) -> None:
        felt.stock = Stock(Face(view.turned), view.stock) if view.turned else None

    def show_progress(self, felt: Felt, view: GermanView, trick: int, last_trick: bool) -> None:
        """Tricks are counted only in the second stage, and the card just drawn is pointed out."""
        super().show_progress(felt, view, trick, last_trick)
        early = view.first_stage
        if early and view.stock:
            felt.info = f"Stage 1: win cards\nTrick {trick} of {early}"
        elif early:
            felt.info = f"Stage 2: win tricks\nTrick {trick - early} of {view.size - early}"
        for number, seat in numbered(felt, view.seat):
            won = sum(winner == number for _, winner in view.tricks[early:])
            seat.tricks = None if view.stock else won
        for face in felt.seats[0].hand if view.has_just_drawn and not last_trick else ():
            face.part = "new" if face.card in view.drawn[-1:] else ""

    def headings(self, game: GermanWhist, number: int, seat: int | None) -> tuple[str, str]:
        return "Win cards, then tricks.", ""

    def standings(self, game: GermanWhist, number: int) -> list[Sheet]:
        rows = zip(game.players, map(str, game.score), strict=True)
        return [Sheet("Score", ["Player", "Tricks that count"], list(rows))]

    def score_sheet(self, game: GermanWhist) -> Sheet:
        seats = zip(game.players, game.tricks_won, game.score, strict=True)
        rows = [[name, str(won - score), str(score)] for name, won, score in seats]
        return Sheet("Tricks won", ["Player", "Stage 1", "Stage 2, which counts"], rows)
