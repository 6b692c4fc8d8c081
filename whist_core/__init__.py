"""The engine behind the course. The names in `__all__` are public."""

from whist_core.games.classic.rules import ClassicWhist
from whist_core.games.german.rules import GermanWhist
from whist_core.games.knockout.rules.game import Game
from whist_core.games.knockout.rules.house import Rules
from whist_core.games.knockout.rules.round import Round
from whist_core.games.knockout.rules.view import View
from whist_core.rules.cards import KNOCK, PACK, Card, Suit
from whist_core.rules.errors import IllegalMove, WhistError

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
