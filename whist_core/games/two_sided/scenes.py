"""Classic and German Whist at a table."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from whist_core.activities.game_scenes import GameScenes
from whist_core.games.classic.rules import ClassicRound, ClassicWhist
from whist_core.games.german.rules import GermanRound, GermanWhist
from whist_core.games.two_sided.narration import side_names, tell_score, who_won
from whist_core.games.two_sided.rules import Score, SidedGame, SidedRound, side_of
from whist_core.rules.game import AnyGame
from whist_core.rules.wording import does, in_figures, listed, sentence
from whist_core.table.felt import sides_felt
from whist_core.table.scene import Felt, Scene, Sheet, Status


class SidedScenes(GameScenes):
    coached = False
    kind: ClassVar[type[SidedGame]]

    def deal(
        self,
        names: Sequence[str],
        seed: int | None,
        chosen: Mapping[str, str],
        dealer: int | None = None,
    ) -> SidedGame:
        return self.kind.new(names, seed, dealer)

    def verdict(self, round_: SidedRound, seat: int) -> Status:
        ours, tricks = round_.won_by(round_.side(seat)), sum(round_.side_tricks)
        said = f"{who_won(round_, seat)} {in_figures(ours, 'trick')} out of {tricks}"
        return Status(f"{said}!", "right") if 2 * ours > tricks else Status(f"{said}.")

    def end_felt(self, outcome: Score, names: Sequence[str], near: int, caller: int | None) -> Felt:
        return sides_felt(outcome, names, near)

    def round_end(self, game: SidedGame, seat: int | None) -> Scene:
        score, prompt = game.outcomes[-1], f"End of round {len(game.outcomes)}"
        felt = sides_felt(score, game.players, seat or 0)
        if score.winner is not None:
            winners = side_names(score.round, score.winner, game.players)
            prompt, felt.info = sentence(f"{does(winners, 'win')}!"), "The game is over"
        has_won = seat is not None and side_of(seat) == score.winner
        told = "\n".join(tell_score(score, game.players))
        return Scene(prompt, felt, Status(told, "right" if has_won else "plain"))


class ClassicScenes(SidedScenes):
    id, title, players = ClassicRound.game, ClassicRound.title, ClassicRound.players
    kind, has_partners = ClassicWhist, True

    def headings(self, game: SidedGame, number: int, seat: int | None) -> tuple[str, str]:
        if seat is None:
            return "The first side to five points wins.", f"Round {number}"
        us, them = side_of(seat), side_of(seat + 1)
        points = game.outcomes[number - 2].score if number > 1 else (0, 0)
        won = game.rounds[number - 1].tricks_won
        return (
            f"Points: us {points[us]}, them {points[them]}. Five wins.",
            f"Tricks: us {sum(won[us::2])}, them {sum(won[them::2])}" if any(won) else "",
        )

    def score_sheet(self, game: SidedGame) -> Sheet:
        """A round to a row, since a game can have nine."""
        sides = [listed(side_names(game.round, side, game.players)) for side in (0, 1)]
        rows = [[str(n), *map(str, score.points)] for n, score in enumerate(game.outcomes, start=1)]
        return Sheet("Points", ["Round", *sides], [*rows, ["Total", *map(str, game.score)]])


class GermanScenes(SidedScenes):
    id, title, players = GermanRound.game, GermanRound.title, GermanRound.players
    kind = GermanWhist

    def how_far(self, game: AnyGame) -> list[str]:
        """A game of one deal has no rounds."""
        return super().how_far(game)[1:]

    def headings(self, game: SidedGame, number: int, seat: int | None) -> tuple[str, str]:
        return "Win cards, then tricks.", ""

    def score_sheet(self, game: SidedGame) -> Sheet:
        seats = zip(game.players, game.tricks_won, game.score, strict=True)
        rows = [[name, str(won - score), str(score)] for name, won, score in seats]
        return Sheet("Tricks won", ["Player", "Stage 1", "Stage 2, which counts"], rows)
