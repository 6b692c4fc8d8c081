"""What a pupil can be wrong about in Classic and German Whist. Here the engine answers."""

from whist_core.games.classic.rules import partner_of
from whist_core.games.two_sided.position import SidedPosition
from whist_core.rules.cards import Card
from whist_core.teaching.position import PUPIL

Takers = tuple[int, int | None]
"""Who takes the face-up card, and who the one under it."""


def dealers_partner(at: SidedPosition) -> int:
    return partner_of(at.round.deal.dealer)


def holder_of_turned(at: SidedPosition) -> int | None:
    hands = enumerate(at.round.hands)
    return next((seat for seat, hand in hands if at.round.deal.turned in hand), None)


def side_tricks(at: SidedPosition) -> int:
    return at.round.side_tricks[PUPIL]


def points(at: SidedPosition) -> int:
    return at.round.settled().points[PUPIL]


def champion(at: SidedPosition) -> int | None:
    return at.round.settled(at.score).winner


def winning_for_us(at: SidedPosition) -> frozenset[Card]:
    """The pupil's cards that end the trick in their side's favour."""
    round_, side = at.round, at.round.side(PUPIL)
    return frozenset(c for c in round_.legal_moves() if round_.play(c).tricks[-1].winner in side)


def takers(at: SidedPosition, winner: int) -> Takers:
    return winner, 1 - winner


def champion_of_two(at: SidedPosition) -> int | None:
    return at.round.settled().winner


def seen_in_other_hand(at: SidedPosition) -> frozenset[Card]:
    return frozenset(at.round.view(PUPIL).known[1 - PUPIL])
