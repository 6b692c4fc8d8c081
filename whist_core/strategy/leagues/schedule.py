"""Who sits where in a league.

For each deal the players stand in a ring, and each run of neighbours is one table. So there are as
many games as players, and everyone plays that deal once from every seat.
"""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from whist_core.rules.chance import chance, shuffled

T = TypeVar("T")


def rings(players: int, seats: int, seed: int) -> Iterator[list[int]]:
    """A ring for each deal, without end. Neighbours are those who have met least so far."""
    rng = chance(seed, "league seats")
    met = [[0] * players for _ in range(players)]
    while True:
        waiting = shuffled(range(players), rng)
        ring = [waiting.pop()]
        while waiting:
            # The nearer two players stand, the more tables they share.
            near = list(zip(range(seats - 1, 0, -1), reversed(ring), strict=False))
            meetings = [sum(shared * met[one][other] for shared, one in near) for other in waiting]
            ring.append(waiting.pop(meetings.index(min(meetings))))
        for place, one in enumerate(ring):
            for gap in range(1, seats):
                other = ring[place - gap]
                met[one][other] += seats - gap
                met[other][one] += seats - gap
        yield ring


def tables(ring: Sequence[T], seats: int) -> list[list[T]]:
    """The players of each game, by seat."""
    twice = [*ring, *ring]
    return [twice[first : first + seats] for first in range(len(ring))]
