"""Computer players, the solver and the coach. The names in `__all__` are public."""

from whist_core.strategy.coach import hint
from whist_core.strategy.players import player
from whist_core.strategy.search.solver import solve
from whist_core.strategy.simple import Player
from whist_core.strategy.tournament import tournament

__all__ = ["Player", "hint", "player", "solve", "tournament"]
