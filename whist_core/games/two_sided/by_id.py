"""The games between two sides, by id. `rules` cannot list them, since it knows of no one game."""

from whist_core.games.classic.rules import ClassicWhist
from whist_core.games.german.rules import GermanWhist
from whist_core.games.two_sided.rules import SidedGame

SIDED: dict[str, type[SidedGame]] = {game.kind.game: game for game in (ClassicWhist, GermanWhist)}
