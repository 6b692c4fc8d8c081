"""German Whist."""

from whist_core.games.german.rules import GermanWhist
from whist_core.rules.registry import Whist, register

register(Whist("german", "German Whist", GermanWhist, range(2, 3), __name__))
