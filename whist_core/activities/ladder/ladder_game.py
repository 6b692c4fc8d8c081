"""A game against one of the ladder's characters."""

from collections import Counter

from whist_core.activities.game.saved_game import SavedGame
from whist_core.activities.game.stars import Grade
from whist_core.activities.game.whole_game import GameInPlay, WaysOut
from whist_core.rules.cards import Move
from whist_core.strategy.players.characters import BY_ID, LADDER, character_player
from whist_core.table.scene import Button, Status
from whist_core.teaching.position import PUPIL

WON = "-won"


def result_name(game: str, character: str) -> str:
    """Every game's end is recorded under this name, and a win again with `WON` after it."""
    return f"{game}-{character}"


class LadderGame(GameInPlay):
    """No move can be taken back. Its end is added to `results`, which counts finishes by name."""

    def __init__(self, id: str, saved: SavedGame, ways_out: WaysOut, results: Counter[str]) -> None:
        super().__init__(id, saved, ways_out, None)
        self.character, self.results = BY_ID[saved.chosen["character"]], results
        self.name = result_name(saved.chosen["game"], self.character.id)
        if not saved.game.moves:
            self.status = Status(f"{self.character.name} {self.character.habit} You lead.")

    @property
    def is_won(self) -> bool:
        return self.game.winner in self.game.round.side(PUPIL)

    @property
    def grade(self) -> Grade:
        if not self.is_won:
            return Grade(1, self.character.tip)
        above = LADDER[LADDER.index(self.character) + 1 :]
        after = f"{above[0].name} is next." if above else "That is the top of the ladder!"
        return Grade(3, f"You beat {self.character.name}. {after}")

    def record_finish(self, stars: int | None = None) -> None:
        super().record_finish(stars)
        for name in [self.name, self.name + WON] if self.is_won else [self.name]:
            self.results[name] += 1
            self.record_finish_as(name)

    def _computer_move(self, seat: int) -> Move:
        if seat in self.game.round.side(PUPIL):
            return super()._computer_move(seat)
        return character_player(self.character.id, self.game.seed)(self.game.view(seat))

    def _ways_back(self) -> list[Button]:
        if self.paced.over and self.is_won:
            return []
        return [Button("to-ladder", "Ladder", self.ways_out.leave)]

    def _play_again(self) -> Button:
        if self.is_won:
            return Button("to-ladder", "Climb the ladder", self.ways_out.leave, "primary")
        return super()._play_again()
