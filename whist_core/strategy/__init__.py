"""Computer players, the solver and the coach. The names in `__all__` are public."""

from whist_core.strategy.leagues.entrants import Source
from whist_core.strategy.leagues.league import league
from whist_core.strategy.players.computer import hint, player
from whist_core.strategy.players.steady import Player
from whist_core.strategy.players.tournament import tournament
from whist_core.strategy.search.solver import solve

__all__ = ["Player", "Source", "hint", "league", "player", "solve", "tournament"]
