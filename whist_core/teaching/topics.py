"""Every game's topics, by id, in the order of the lessons."""

from whist_core.rules.registry import GAMES
from whist_core.teaching.game_teaching import Teaching

ALL_TOPICS = {topic.id: topic for game in GAMES for topic in Teaching.of(game).forms}
TOPICS = {id: topic for id, topic in ALL_TOPICS.items() if topic.core}
"""Those that the mixed test, the worksheets and the reports cover."""
