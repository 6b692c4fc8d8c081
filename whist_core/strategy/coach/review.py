"""A game's review: the few moves that mattered, judged by what the pupil could know then."""

from collections.abc import Iterator, Sequence

from whist_core.rules.refusals import check_seat
from whist_core.rules.round import AnyRound
from whist_core.rules.wording import in_figures
from whist_core.strategy.coach.judge import Judge
from whist_core.strategy.coach.moments import Finding, Moment, Place, Review, Turn

MOST_MOMENTS = 3


def review(rounds: Sequence[AnyRound], seat: int, featured: Place | None = None) -> Review:
    """At most three moments from one seat's play, in order, and a few words about the whole.

    The latest round that went badly always has a moment, and a `featured` slip is always shown.
    """
    starred: list[bool] = []
    findings: list[Finding] = []
    worst_round: Finding | None = None
    ended_unlucky = False
    for index, round_ in enumerate(rounds):
        check_seat(seat, len(round_.hands), "The player to review")
        if turns := list(turns_in(index, round_, seat)):
            judge, choices = Judge.of(round_.game), [turn for turn in turns if turn.free]
            starred += [judge.is_starred(turn.view, turn.played) for turn in choices]
            found = [_slip(judge, turn) for turn in choices if judge.is_slip(turn, round_)]
            luck = judge.luck(turns, round_)
            ended_unlucky = bool(luck and not found)
            if luck:
                found = found or [luck]
                worst_round = max(found, key=lambda each: each.weight)
            findings += found
    findings.sort(key=lambda f: (f is not worst_round and f.moment.place != featured, -f.weight))
    moments = sorted((f.moment for f in findings[:MOST_MOMENTS]), key=lambda each: each.place)
    slipped = any(moment.better for moment in moments)
    summary = _chose_well(starred) if slipped else _no_slips(starred, ended_unlucky)
    return Review(summary, tuple(moments))


def turns_in(index: int, round_: AnyRound, seat: int) -> Iterator[Turn]:
    """The seat's turns in the round that has this index."""
    for step, (position, move) in enumerate(zip(round_.history(), round_.moves, strict=False)):
        if position.to_act == seat:
            yield Turn(index, step, position.view(seat), move)


def _slip(judge: Judge, turn: Turn) -> Finding:
    moment = Moment(turn.round, turn.step, *judge.better(turn.view, turn.played))
    return Finding(moment, judge.loss(turn.view, turn.played))


def _no_slips(starred: list[bool], unlucky: bool) -> str:
    if not starred:
        return "You had no choices to make, so there was nothing to do better."
    luck = " You were just unlucky." if unlucky else ""
    return f"Well played! The coach found nothing much better than what you did.{luck}"


def _chose_well(starred: list[bool]) -> str:
    well = sum(starred)
    return f"You chose well {in_figures(well, 'time')} out of {len(starred)}." if well else ""
