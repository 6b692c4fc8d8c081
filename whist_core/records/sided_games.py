"""The games between two sides, by id. `rules` cannot list them, since it knows of no one game."""

from whist_core.rules.classic.game import ClassicWhist
from whist_core.rules.german.game import GermanWhist
from whist_core.rules.two_sides import SidedGame

SIDED: dict[str, type[SidedGame]] = {game.kind.game: game for game in (ClassicWhist, GermanWhist)}
