"""Choosing a game of Classic or German Whist."""

import secrets
from collections.abc import Mapping
from dataclasses import replace

from whist_core.activities.game.lobby import Lobby
from whist_core.activities.game.whole_game import GameInPlay
from whist_core.activities.game_scenes import AnyScenes
from whist_core.table.scene import Scene
from whist_core.teaching.progress import Progress, SavedGame


class SidedLobby(Lobby):
    """Its game lies on a shelf of its own, so it never takes the place of another kind.

    It takes a new name there at the first change of each visit, so two devices never write under
    one name.
    """

    reads = ()
    table = GameInPlay

    def __init__(self, id: str, game: str) -> None:
        super().__init__(id)
        self.scenes, self.shelf, self.chosen["game"] = AnyScenes.of(game), game, game
        self.as_found: dict[str, object] = {}
        self.new_name = ""

    def __repr__(self) -> str:
        return f"{self.id}: a whole game of {self.scenes.whist.title} against computer players"

    def opened(self, progress: Progress, query: Mapping[str, str]) -> None:
        self.as_found = progress.kept(self.shelf)
        super().opened(progress, query)

    def stored(self, progress: Progress) -> list[SavedGame | None]:
        return []

    def kept(self) -> dict[str, object]:
        if self.rivals:
            return {}
        game = self.current and self.current.saved.as_json()
        if not self.new_name:
            if same := [name for name, found in self.as_found.items() if found == game]:
                return super().kept() | {min(same): game}
            self.new_name = secrets.token_hex(4) if game else ""
        return super().kept() | ({self.new_name: game} if game else {})

    def scene(self) -> Scene:
        """With no felt, a step has room for the rule card above it."""
        return replace(super().scene(), felt=None)
