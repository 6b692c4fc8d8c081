"""The one list of games. Each game's package adds itself, and other code looks it up by id."""

from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import ClassVar, Self

from whist_core.rules.game import AnyGame


@dataclass(frozen=True)
class Whist:
    """One kind of whist. `seats` are the numbers who can play, and `package` holds its code."""

    id: str
    title: str
    game: type[AnyGame]
    seats: range
    package: str


GAMES: dict[str, Whist] = {}
"""By id, in the order in which they are offered."""


def register(whist: Whist) -> None:
    GAMES[whist.id] = whist


class GamePart:
    """What one layer of the program needs from a game, such as its players or its scenes.

    The layer subclasses this, names a `module` and gives defaults. A game that wants others
    defines one subclass of that in its own module of that name, which is imported on first use.
    """

    module: ClassVar[str]

    def __init__(self, whist: Whist) -> None:
        self.whist = whist

    @classmethod
    def of(cls, game: str) -> Self:
        """This part of the game with this id."""
        whist = GAMES[game]
        classes = _classes_in(f"{whist.package}.{cls.module}")
        return next((each for each in classes if issubclass(each, cls)), cls)(whist)


@cache
def _classes_in(module: str) -> list[type]:
    """Those that it defines, or none if there is no such module."""
    found = vars(import_module(module)).values() if find_spec(module) else ()
    return [each for each in found if isinstance(each, type) and each.__module__ == module]
