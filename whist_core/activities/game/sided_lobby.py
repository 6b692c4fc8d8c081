"""Choosing a game of Classic or German Whist."""

from dataclasses import replace

from whist_core.activities.game.lobby import Lobby
from whist_core.activities.game.whole_game import GameInPlay
from whist_core.activities.rooms import ROOMS
from whist_core.table.scene import Scene
from whist_core.teaching.progress import SavedGame


class SidedLobby(Lobby):
    """Its game lies on a shelf of its own, so it never takes the place of another kind.

    Each deal has a name there, so one from another device does not overwrite this device's.
    """

    reads = ()
    table = GameInPlay

    def __init__(self, id: str, game: str) -> None:
        super().__init__(id)
        self.room, self.shelf, self.chosen["game"] = ROOMS[game], game, game

    def __repr__(self) -> str:
        return f"{self.id}: a whole game of {self.room.title} against computer players"

    def kept(self) -> dict[str, object]:
        if not self.current:
            return super().kept()
        return super().kept() | {self._name(self.current.saved): self.current.saved.as_json()}

    def sit_down(self, saved: SavedGame, save: bool) -> None:
        super().sit_down(saved, save)
        self.set_aside.append(self._name(saved))

    def scene(self) -> Scene:
        """With no felt, a step has room for the rule card above it."""
        return replace(super().scene(), felt=None)

    def _name(self, saved: SavedGame) -> str:
        return f"{saved.game.seed}-{saved.opponents}"
