"""The engine behind the course. The names in `__all__` are public."""

from whist_core.rules.cards import KNOCK, PACK, Card, Suit
from whist_core.rules.classic.game import ClassicWhist
from whist_core.rules.errors import IllegalMove, WhistError
from whist_core.rules.german.game import GermanWhist
from whist_core.rules.knockout.game import Game
from whist_core.rules.knockout.house import Rules
from whist_core.rules.knockout.round import Round
from whist_core.rules.knockout.view import View

__all__ = [
    "KNOCK",
    "PACK",
    "Card",
    "ClassicWhist",
    "Game",
    "GermanWhist",
    "IllegalMove",
    "Round",
    "Rules",
    "Suit",
    "View",
    "WhistError",
]
