"""Knockout Whist at a table."""

from collections.abc import Mapping, Sequence

from whist_core.activities.game_scenes import GameScenes
from whist_core.games.knockout.play.round_end import round_end
from whist_core.games.knockout.play.score_sheet import score_sheet
from whist_core.games.knockout.rules.game import Game
from whist_core.games.knockout.rules.house import Rules
from whist_core.games.knockout.rules.round import Round
from whist_core.games.knockout.search.certainties import life_to_be_had
from whist_core.rules.wording import counted
from whist_core.table.felt import outcome_felt
from whist_core.table.scene import Status


class KnockoutScenes(GameScenes):
    id, title, players, coached = Round.game, "Knockout Whist", None, True
    options = ("players", "opponents", "dogs_life")

    end_felt = staticmethod(outcome_felt)
    round_end = staticmethod(round_end)
    score_sheet = staticmethod(score_sheet)

    def deal(
        self,
        names: Sequence[str],
        seed: int | None,
        chosen: Mapping[str, str],
        dealer: int | None = None,
    ) -> Game:
        return Game.new(names, seed, Rules(chosen["dogs_life"]), dealer)

    def choices(self, game: Game) -> dict[str, str]:
        return {"players": str(len(game.players)), "dogs_life": game.rules.dogs_life}

    def headings(self, game: Game, number: int, seat: int | None) -> tuple[str, str]:
        return "Win a trick to stay in.", f"Round {number}"

    def verdict(self, round_: Round, seat: int) -> Status:
        if won := round_.tricks_won[seat]:
            return Status(f"You won {counted(won, 'trick')}, so you stay in!", "right")
        if life_to_be_had(round_.view(seat)):
            return Status("You won no tricks, but there is still a dog's life to be had.")
        return Status("You won no tricks this time. You need one to stay in.")
