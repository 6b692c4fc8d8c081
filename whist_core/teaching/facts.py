"""The things that a pupil can be wrong about. Here the engine answers each of them."""

from whist_core.rules.cards import Move
from whist_core.rules.trick import Plays, winning_seat
from whist_core.teaching.position import AnyPosition


def winner(at: AnyPosition, plays: Plays) -> int | None:
    return winning_seat(plays, at.round.trumps)


def allowed(at: AnyPosition) -> frozenset[Move]:
    return frozenset(at.round.legal_moves())


def next_leader(at: AnyPosition) -> int | None:
    return at.round.to_act


def cards_held(at: AnyPosition) -> int:
    return len(at.hand)
