"""All that differs between the games, for an activity that serves them all."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from whist_core.rules.game import AnyGame
from whist_core.table.scene import Felt, Scene, Sheet, Status


class GameScenes(ABC):
    """Each method is given this game's own kind of position, round or outcome.

    `players` is None where that is chosen. A `coached` game also has chances and a review.
    `options` are those that a link may set.
    """

    id: ClassVar[str]
    title: ClassVar[str]
    players: ClassVar[int | None]
    coached: ClassVar[bool]
    options: ClassVar[tuple[str, ...]] = ("opponents",)
    has_partners: ClassVar[bool] = False

    def size(self, chosen: Mapping[str, str]) -> int:
        return self.players or int(chosen["players"])

    @abstractmethod
    def deal(
        self,
        names: Sequence[str],
        seed: int | None,
        chosen: Mapping[str, str],
        dealer: int | None = None,
    ) -> AnyGame: ...

    def choices(self, game: Any) -> dict[str, str]:
        """The options that `deal` needs to make this game again."""
        return {}

    def how_far(self, game: AnyGame) -> list[str]:
        """Such as "round 2" and "trick 5"."""
        return [f"round {game.round_number}", f"trick {len(game.round.tricks) + 1}"]

    @abstractmethod
    def headings(self, game: Any, number: int, seat: int | None) -> tuple[str, str]:
        """During the round with this number: the prompt, and a line for the felt."""

    @abstractmethod
    def verdict(self, round_: Any, seat: int) -> Status:
        """On a finished round that is no part of a game."""

    @abstractmethod
    def end_felt(self, outcome: Any, names: Sequence[str], near: int, caller: int | None) -> Felt:
        """What a round has settled."""

    @abstractmethod
    def round_end(self, game: Any, seat: int | None) -> Scene:
        """The latest round to finish, for one seat or for those who watch."""

    @abstractmethod
    def score_sheet(self, game: Any) -> Sheet: ...
