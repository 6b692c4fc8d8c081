"""A game's review: the few moves that mattered, judged by what the pupil could know then."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from whist_core.games.knockout.coach.better_move import plain_reason
from whist_core.games.knockout.coach.odds import Odds, forecasts, odds
from whist_core.games.knockout.rules.round import Round
from whist_core.games.knockout.rules.view import View
from whist_core.games.knockout.search.certainties import moves_with_hope
from whist_core.rules.cards import Card, Move
from whist_core.rules.refusals import check_seat
from whist_core.rules.trick import beats
from whist_core.rules.wording import in_figures, sentence
from whist_core.strategy import hint
from whist_core.strategy.coach.moments import Moment, Review
from whist_core.strategy.coach.reasons import doing
from whist_core.strategy.search.certainties import winners

MOST_MOMENTS = 3
MATTERS = 0.02
"""The least loss in the chance of winning the game that is worth a pupil's time."""
MATTERS_TO_STAYING_IN = 0.05
LUCK_MATTERS = 0.05


class _Turn(NamedTuple):
    round: int
    step: int
    view: View
    played: Move

    def odds(self, move: Move) -> Odds:
        return next(each for each in odds(self.view) if each.move == move)

    @property
    def free(self) -> bool:
        return len(self.view.legal_moves()) > 1

    @property
    def best(self) -> bool:
        return self.odds(self.played).best

    @property
    def safer_by(self) -> float:
        return self.odds(hint(self.view).move).chance - self.odds(self.played).chance

    @property
    def gave_up(self) -> bool:
        """Whether the move was sure to bring no trick, and another was not."""
        return self.played not in moves_with_hope(self.view)

    @property
    def loss(self) -> float:
        seen = forecasts(self.view)
        return seen[hint(self.view).move].share - seen[self.played].share


class _Finding(NamedTuple):
    """A turn worth showing. With `is_luck`, the seat did nothing wrong in that round."""

    turn: _Turn
    weight: float
    is_luck: bool = False


def review(rounds: Sequence[Round], seat: int) -> Review:
    """At most three moments from one seat's play, in order, and a few words about the whole.

    The latest round in which the seat won no trick always has a moment.
    """
    choices: list[_Turn] = []
    findings: list[_Finding] = []
    fatal: list[_Finding] = []
    ended_unlucky = False
    for index, round_ in enumerate(rounds):
        check_seat(seat, len(round_.hands), "The player to review")
        if turns := list(_turns(index, round_, seat)):
            trickless = round_.to_act is None and not round_.tricks_won[seat]
            found = _findings(turns, trickless)
            choices += [turn for turn in turns if turn.free]
            findings += found
            if trickless:
                fatal = [max(found, key=lambda each: each.weight)]
            ended_unlucky = any(each.is_luck for each in found)
    findings.sort(key=lambda each: (each not in fatal, -each.weight))
    moments = [
        _luck(turn, rounds[turn.round]) if is_luck else _better(turn)
        for turn, _, is_luck in findings[:MOST_MOMENTS]
    ]
    moments.sort(key=lambda moment: (moment.round, moment.step))
    slipped = any(moment.better for moment in moments)
    summary = _chose_well(choices) if slipped else _no_slips(choices, ended_unlucky)
    return Review(summary, tuple(moments))


def _turns(index: int, round_: Round, seat: int) -> Iterator[_Turn]:
    for step, (position, move) in enumerate(zip(round_.history(), round_.moves, strict=False)):
        if position.to_act == seat:
            yield _Turn(index, step, position.view(seat), move)


def _findings(turns: list[_Turn], trickless: bool) -> list[_Finding]:
    """A round's slips. One that had none, and still brought no trick, was bad luck."""
    slips = [_Finding(turn, turn.loss) for turn in turns if turn.free and _is_slip(turn, trickless)]
    if slips or not trickless:
        return slips
    cards = [turn for turn in turns if isinstance(turn.played, Card)]
    return [_Finding(max(cards, key=_hope), LUCK_MATTERS, is_luck=True)]


def _hope(turn: _Turn) -> tuple[bool, int]:
    """Most for the hardest to beat of the cards that were winning as they were played."""
    card, view = cast(Card, turn.played), turn.view
    return card in winners(view), -sum(beats(other, card, view.trumps) for other in view.unseen)


def _is_slip(turn: _Turn, trickless: bool) -> bool:
    fatal = trickless and turn.safer_by >= MATTERS_TO_STAYING_IN
    return not turn.best and (fatal or turn.gave_up or turn.loss >= MATTERS)


def _better(turn: _Turn) -> Moment:
    better = hint(turn.view).move
    goal = "a trick" if turn.gave_up or turn.safer_by >= MATTERS_TO_STAYING_IN else "the game"
    chance = f"{doing(better)} gave you a better chance of winning {goal}"
    reason = plain_reason(turn.view, turn.played, better) or chance
    return Moment(turn.round, turn.step, better, sentence(f"{reason}."))


def _luck(turn: _Turn, round_: Round) -> Moment:
    plays, winner = round_.tricks[len(turn.view.tricks)]
    tried, won = doing(turn.played), doing(dict(plays)[winner])
    if turn.played in winners(turn.view):
        text = f"Bad luck: {tried} had a chance, but {won} won the trick."
    else:
        text = f"Bad luck: even {tried} could not beat {won}."
    return Moment(turn.round, turn.step, None, text)


def _no_slips(choices: list[_Turn], unlucky: bool) -> str:
    if not choices:
        return "You had no choices to make, so there was nothing to do better."
    luck = " You were just unlucky." if unlucky else ""
    return f"Well played! The coach found nothing much better than what you did.{luck}"


def _chose_well(choices: list[_Turn]) -> str:
    well = sum(turn.best for turn in choices)
    return f"You chose well {in_figures(well, 'time')} out of {len(choices)}." if well else ""
