"""The one list of games. Each game's package adds itself, and other code looks it up by id."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, ClassVar, Self

from whist_core.rules.errors import WhistError
from whist_core.rules.notation import quoted
from whist_core.rules.wording import counted, listed

if TYPE_CHECKING:
    from whist_core.rules.game import AnyGame


@dataclass(frozen=True)
class Whist:
    """One kind of whist. `seats` are the numbers who can play, and `package` holds its code."""

    id: str
    title: str
    game: type[AnyGame]
    seats: range
    package: str

    def check_table_size(self, players: object) -> None:
        if not isinstance(players, int) or players not in self.seats:
            fewest, most = self.seats[0], self.seats[-1]
            size = counted(most, "player") if fewest == most else f"{fewest} to {most} players"
            raise WhistError(f"{self.title} is for {size}, not {players!r}.")


GAMES: dict[str, Whist] = {}
"""By id, in the order in which they are offered."""


def register(whist: Whist) -> None:
    GAMES[whist.id] = whist


def main_whist() -> Whist:
    """The game that is played where none is chosen, as in tournaments and leagues."""
    return next(iter(GAMES.values()))


def parse_game(text: str) -> str:
    """The id of a game, from that or its title."""
    game = re.sub(r"whist|[\s_-]", "", text.casefold())
    if game not in GAMES:
        ids = listed(map(quoted, GAMES), "or")
        raise WhistError(f"{quoted(text)} is not a game. Write {ids}.")
    return game


class GamePart:
    """What one layer of the program needs from a game, such as its players or its scenes.

    The layer subclasses this, names a `module` and gives defaults. A game that wants others
    defines one subclass of that in its own module of that name, which is imported on first use.
    If it has none, the package of its `family` is tried next.
    """

    module: ClassVar[str]

    def __init__(self, whist: Whist) -> None:
        self.whist = whist

    @classmethod
    def of(cls, game: str) -> Self:
        """This part of the game with this id."""
        whist = GAMES[game]
        packages = filter(None, [whist.package, whist.game.family])
        classes = (each for package in packages for each in _classes_in(f"{package}.{cls.module}"))
        return next((each for each in classes if issubclass(each, cls)), cls)(whist)


@cache
def _classes_in(module: str) -> list[type]:
    """Those that it defines, or none if there is no such module."""
    found = vars(import_module(module)).values() if find_spec(module) else ()
    return [each for each in found if isinstance(each, type) and each.__module__ == module]
