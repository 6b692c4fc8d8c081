"""Each game as a table meets it. Activities that serve every game find its scenes here, by id."""

from whist_core.activities.game_scenes import GameScenes
from whist_core.games.knockout.scenes import KnockoutScenes
from whist_core.games.two_sided.scenes import ClassicScenes, GermanScenes

__all__ = ["SCENES", "GameScenes"]

SCENES: dict[str, GameScenes] = {
    scenes.id: scenes for scenes in (KnockoutScenes(), ClassicScenes(), GermanScenes())
}
