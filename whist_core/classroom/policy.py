"""What a host lets visitors do in a class. The classroom asks this, and never which host it has."""

from datetime import date
from typing import Literal

Switch = Literal["typed_codes", "home_play"]


class Policy:
    """As in one room, where everyone who can reach the class is in it.

    `has_key`: the class's key, or a phone paired in the room, opens the board.
    `is_public`: anyone on the internet can reach the class's address.
    `switches` are those that the class's teacher may turn on and off.
    `lately_restored` is the day on which the host went back to a backup, if that is still news.
    """

    has_key = True
    is_public = False
    switches: tuple[Switch, ...] = ()
    lately_restored: date | None = None

    def is_host_full(self) -> bool:
        """Whether all of the host's classes together have used the room that they were given."""
        return False

    def allows(self, switch: Switch) -> bool:
        return True

    def allow(self, switch: Switch, allowed: bool) -> None:
        """For one of `switches`. It waits for the disk."""
        raise KeyError(switch)


IN_ONE_ROOM = Policy()
