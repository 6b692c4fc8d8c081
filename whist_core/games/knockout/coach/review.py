"""A game's review: the few moves that mattered, judged by what the pupil could know then."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from whist_core.games.knockout.coach.odds import Odds, forecasts, odds, percent
from whist_core.games.knockout.rules.round import Round
from whist_core.games.knockout.rules.view import View
from whist_core.games.knockout.search.certainties import moves_with_hope
from whist_core.rules.cards import Move
from whist_core.rules.refusals import check_seat
from whist_core.rules.wording import counted, in_figures, sentence
from whist_core.strategy import hint
from whist_core.strategy.coach.reasons import did, doing
from whist_core.strategy.search.solver import quickly_proved

MOST_MOMENTS = 3
MATTERS = 0.02
"""The least loss in the chance of winning the game that is worth a pupil's time."""
MATTERS_TO_STAYING_IN = 0.05
LUCK_MATTERS = 0.05


@dataclass(frozen=True, slots=True)
class Moment:
    """The position is `rounds[round].history()[step]`, just before the seat's move."""

    round: int
    step: int
    kind: Literal["better", "luck"]
    text: str


@dataclass(frozen=True, slots=True)
class Review:
    summary: str
    moments: tuple[Moment, ...]


class _Turn(NamedTuple):
    round: int
    step: int
    position: Round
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
    """A turn worth showing, with the seat's first turn of that round if it was only unlucky."""

    turn: _Turn
    weight: float
    unlucky_from: _Turn | None = None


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
            ended_unlucky = any(each.unlucky_from for each in found)
    findings.sort(key=lambda each: (each not in fatal, -each.weight))
    moments = [
        # A proof in a round still being played would tell of cards that are still hidden.
        _luck(turn, first) if first else _better(turn, rounds[turn.round].to_act is None)
        for turn, _, first in findings[:MOST_MOMENTS]
    ]
    moments.sort(key=lambda moment: (moment.round, moment.step))
    slips = sum(moment.kind == "better" for moment in moments)
    summary = _slips(choices, slips) if slips else _no_slips(choices, ended_unlucky)
    return Review(summary, tuple(moments))


def _turns(index: int, round_: Round, seat: int) -> Iterator[_Turn]:
    for step, (position, move) in enumerate(zip(round_.history(), round_.moves, strict=False)):
        if position.to_act == seat:
            yield _Turn(index, step, position, position.view(seat), move)


def _findings(turns: list[_Turn], trickless: bool) -> list[_Finding]:
    """A round's slips. One that had none, and still brought no trick, was bad luck."""
    slips = [_Finding(turn, turn.loss) for turn in turns if turn.free and _is_slip(turn, trickless)]
    if slips or not trickless:
        return slips
    hope = max(turns, key=lambda turn: (turn.best, turn.free, turn.odds(turn.played).chance))
    return [_Finding(hope, LUCK_MATTERS, turns[0])]


def _is_slip(turn: _Turn, trickless: bool) -> bool:
    fatal = trickless and turn.safer_by >= MATTERS_TO_STAYING_IN
    return not turn.best and (fatal or turn.gave_up or turn.loss >= MATTERS)


def _better(turn: _Turn, hands_open: bool) -> Moment:
    advice, played = hint(turn.view), turn.played
    better = advice.move
    said = [f"You {did(played)}, but {doing(better)} was better."]
    if advice.kind != "tried":
        said.append(advice.reason)
    sure = quickly_proved(turn.position, [better, played]) if hands_open else None
    if sure and sure[better] > sure[played]:
        makes = f"{doing(better)} makes sure of {counted(sure[better], 'trick')} in this round"
        said.append(f"With all hands open, the coach can prove that {makes}.")
        said.append(f"{doing(played)} does not.")
    elif turn.safer_by >= MATTERS_TO_STAYING_IN:
        high, low = (_roughly(turn.odds(move).chance) for move in (better, played))
        said.append(f"Your chance of winning a trick goes up from {low} to {high}.")
    elif turn.gave_up:
        said.append(f"{doing(played)} left you no chance of a trick.")
    elif advice.kind == "tried":
        said.append("It gives you a better chance of winning the game.")
    text = " ".join(map(sentence, said))
    return Moment(turn.round, turn.step, "better", text)


def _luck(turn: _Turn, first: _Turn) -> Moment:
    chance, told = turn.odds(turn.played).chance, f"You {did(turn.played)}"
    if not turn.free:
        told += ", and had no other choice"
    elif turn.best:
        told += ", which was a good choice"
    said = [f"Bad luck. {told}."]
    none_came = ", but none came" if chance >= 0.5 else ""
    said.append(f"Your chance of winning a trick was then {_roughly(chance)}{none_came}.")
    # "Whatever you did" is about the whole round, so the proof starts from its first choice.
    sure = quickly_proved(first.position, first.view.legal_moves())
    if sure and not any(sure.values()):
        said.append(
            "With all hands open, the coach can prove that the others could stop you, "
            "whatever you did."
        )
    return Moment(turn.round, turn.step, "luck", " ".join(said))


def _roughly(chance: float) -> str:
    return f"about {percent(chance)}" if 0.01 <= chance <= 0.99 else percent(chance)


def _no_slips(choices: list[_Turn], unlucky: bool) -> str:
    if not choices:
        return "You had no choices to make, so there was nothing to do better."
    luck = " You were just unlucky." if unlucky else ""
    return f"Well played! The coach found nothing much better than what you did.{luck}"


def _slips(choices: list[_Turn], shown: int) -> str:
    picked = f"The coach has picked {counted(shown, 'better move')} for you to look at."
    well = sum(turn.best for turn in choices)
    chose = f"You chose well {in_figures(well, 'time')} out of {len(choices)}."
    return f"{chose} {picked}" if well else picked
