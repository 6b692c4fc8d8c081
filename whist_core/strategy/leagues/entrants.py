"""A league's players, as they may be given: names, functions, or source code."""

import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import count, islice
from types import ModuleType
from typing import cast

from whist_core.rules.errors import WhistError
from whist_core.strategy.players.steady import Player
from whist_core.strategy.players.tournament import seated

MOST_PLAYERS = 40


@dataclass(frozen=True)
class Source:
    """A player as Python text, which defines `function`. A league runs it only in its workers."""

    code: str
    function: str

    def __post_init__(self) -> None:
        if not (isinstance(self.code, str) and isinstance(self.function, str)):
            raise WhistError("A Source takes two strings: the code, and the name of its player.")

    def run(self) -> Player:
        """Run the code in this process, and give the function."""
        # Dataclasses look for their module by its name.
        module = sys.modules["player_source"] = ModuleType("player_source")
        exec(compile(self.code, "<player>", "exec"), vars(module))
        if not callable(found := vars(module).get(self.function)):
            raise NameError(f"the code defines no function called {self.function}")
        return cast(Player, found)


Entrant = Player | Source | str


def named(
    players: Iterable[Entrant] | Mapping[str, Entrant], seed: int
) -> dict[str, Player | Source]:
    """The players by name. In a list, a second "steady" becomes "steady 2"."""
    if isinstance(players, str | bytes | set | frozenset) or not isinstance(players, Iterable):
        raise WhistError(
            f'Give the players as a list or a dict, such as [mine, "steady"], not {players!r:.80}.'
        )
    given = list(islice(players, MOST_PLAYERS + 1))
    if not 2 <= len(given) <= MOST_PLAYERS:
        number = "more" if len(given) > MOST_PLAYERS else len(given)
        raise WhistError(f"A league has from 2 to {MOST_PLAYERS} players, not {number}.")
    entrants: dict[str, Entrant] = {}
    if isinstance(players, Mapping):
        entrants.update(players)
    else:
        for player in given:
            name = _name(player)
            names = (f"{name} {number}" if number > 1 else name for number in count(1))
            entrants[next(each for each in names if each not in entrants)] = player
    for name in entrants:
        if not isinstance(name, str) or not name.strip():
            raise WhistError(f"A player's name must be some text, not {name!r:.80}.")
    return {
        name: player if isinstance(player, Source) else seated(player, seed)
        for name, player in entrants.items()
    }


def _name(player: Entrant) -> str:
    if isinstance(player, Source):
        return player.function
    if isinstance(player, str):
        return player.strip().casefold() or "player"
    function = getattr(player, "func", player)  # That of a functools.partial.
    name = getattr(function, "__name__", None) or getattr(function, "name", type(function).__name__)
    return str(name).strip("<>")
