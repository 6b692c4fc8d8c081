"""Each game as a table meets it. Activities that serve every game find its room here, by id."""

from whist_core.activities.rooms.knockout import KnockoutRoom
from whist_core.activities.rooms.room import Room
from whist_core.activities.rooms.two_sides import ClassicRoom, GermanRoom

__all__ = ["ROOMS", "Room"]

ROOMS: dict[str, Room] = {room.id: room for room in (KnockoutRoom(), ClassicRoom(), GermanRoom())}
