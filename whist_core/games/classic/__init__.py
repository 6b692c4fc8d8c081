"""Classic Whist."""

from whist_core.games.classic.rules import ClassicWhist
from whist_core.rules.registry import Whist, register

register(Whist("classic", "Classic Whist", ClassicWhist, range(4, 5), __name__))
