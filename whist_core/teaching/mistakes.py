"""Every game's named mistakes, by id. `named_mistakes.py` says what one is."""

from whist_core.rules.registry import GAMES
from whist_core.teaching.game_teaching import mistakes_of

MISTAKES = {held.id: held for game in sorted(GAMES) for held in mistakes_of(game)}
