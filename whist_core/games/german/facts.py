"""What a pupil can be wrong about in German Whist. Here the engine answers."""

from whist_core.games.two_sided.position import SidedPosition
from whist_core.rules.cards import Card
from whist_core.teaching.position import PUPIL

Takers = tuple[int, int | None]
"""Who takes the face-up card, and who the one under it."""


def takers(at: SidedPosition, winner: int) -> Takers:
    return winner, 1 - winner


def champion_of_two(at: SidedPosition) -> int | None:
    return at.round.settled().winner


def seen_in_other_hand(at: SidedPosition) -> frozenset[Card]:
    return frozenset(at.round.view(PUPIL).known[1 - PUPIL])
