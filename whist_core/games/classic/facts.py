"""What a pupil can be wrong about in Classic Whist. Here the engine answers."""

from whist_core.games.classic.rules import partner_of
from whist_core.games.two_sided.position import SidedPosition
from whist_core.rules.cards import Card
from whist_core.teaching.position import PUPIL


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
