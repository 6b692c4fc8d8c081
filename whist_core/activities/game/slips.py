"""A slip from a pupil's own game, kept as one of their puzzles."""

from typing import NamedTuple

from whist_core.rules.game import AnyGame
from whist_core.strategy.coach.judge import Judge
from whist_core.strategy.coach.moments import Place
from whist_core.strategy.coach.review import turns_in
from whist_core.strategy.search.solver import quickly_proved
from whist_core.table.activity import Activity
from whist_core.teaching.position import PUPIL
from whist_core.teaching.puzzles.entry import Entry
from whist_core.teaching.puzzles.themes import OWN

HAND_SIZES = range(2, 7)
MOST_TURNS = 12
"""Only the latest are looked at, since the pupil is waiting for the game's ending."""


class Slip(NamedTuple):
    place: Place
    puzzle: Entry


def keep_slip(activity: Activity, game: AnyGame) -> None:
    """Add the game's slip, if it has one, to the puzzles of the pupil's record."""
    if activity.id and (slip := slip_in(game)):
        name = f"puzzles:slip {slip.puzzle.game} {slip.puzzle.key}"
        activity.effect("keep", name=name, value=slip.puzzle.as_line())


def slip_in(game: AnyGame) -> Slip | None:
    """The pupil's latest move that is proved to lose a trick which the coach's move would keep.

    The coach must also fault it from what the pupil could see, so bad luck makes no puzzle.
    """
    if not Judge.exists_for(game.round.game):
        return None
    judge, rounds = Judge.of(game.round.game), [outcome.round for outcome in game.outcomes]
    turns = [
        turn
        for index, round_ in enumerate(rounds)
        for turn in turns_in(index, round_, PUPIL)
        if turn.free and len(turn.view.hand) in HAND_SIZES and not turn.view.calling
    ]
    for turn in reversed(turns[-MOST_TURNS:]):
        at = rounds[turn.round].history()[turn.step]
        if not (tricks := quickly_proved(at, at.legal_moves())):
            continue
        most = max(tricks.values())
        is_slip = tricks[turn.played] < most and judge.is_slip(turn, rounds[turn.round])
        if is_slip and tricks[judge.better(turn.view, turn.played)[0]] == most:
            return Slip((turn.round, turn.step), Entry.at(at, most, turn.played, OWN))
    return None
