"""The true answers about a round's end. A mistake gives its own answer in place of one."""

from whist_core.games.knockout.position import Position
from whist_core.games.knockout.rules.outcome import Outcome, settle


def outcome(at: Position) -> Outcome:
    return settle(at.round, at.rules)


def champion(at: Position) -> int | None:
    return outcome(at).winner


def next_dealer(at: Position) -> int:
    return outcome(at).next_dealer
