"""Each game as a table meets it. Activities that serve every game find its room here, by id."""

from whist_core.activities.game_scenes import Room
from whist_core.games.knockout.scenes import KnockoutRoom
from whist_core.games.two_sided.scenes import ClassicRoom, GermanRoom

__all__ = ["ROOMS", "Room"]

ROOMS: dict[str, Room] = {room.id: room for room in (KnockoutRoom(), ClassicRoom(), GermanRoom())}
