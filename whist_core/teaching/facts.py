"""The things that a pupil can be wrong about. Here the engine answers each of them."""

from whist_core.games.knockout.rules.outcome import Outcome, settle
from whist_core.rules.cards import Move
from whist_core.rules.trick import Plays, winning_seat
from whist_core.teaching.position import AnyPosition, Position


def winner(at: AnyPosition, plays: Plays) -> int | None:
    return winning_seat(plays, at.round.trumps)


def allowed(at: AnyPosition) -> frozenset[Move]:
    return frozenset(at.round.legal_moves())


def next_leader(at: Position) -> int | None:
    return at.round.to_act


def cards_held(at: Position) -> int:
    return len(at.hand)


def outcome(at: Position) -> Outcome:
    return settle(at.round, at.rules)


def champion(at: Position) -> int | None:
    return outcome(at).winner


def next_dealer(at: Position) -> int:
    return outcome(at).next_dealer
