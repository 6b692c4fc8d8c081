"""Named mistakes, for each game. `named.py` says what one is."""

from whist_core.games.classic import mistakes as classic
from whist_core.games.german import mistakes as german
from whist_core.games.knockout import mistakes as knockout
from whist_core.teaching.named_mistakes import MISTAKES, Mistake, believed
from whist_core.teaching.topics import ALL_TOPICS

__all__ = ["MISTAKES", "Mistake", "believed", "classic", "german", "knockout", "mistakes_of"]


def mistakes_of(game: str) -> tuple[Mistake, ...]:
    return tuple(held for held in MISTAKES.values() if ALL_TOPICS[held.topic].game == game)
