"""How Knockout's coach weighs a move: by the chance of a trick, and of winning the game."""

from collections.abc import Sequence
from typing import cast

from whist_core.games.knockout.coach.better_move import plain_reason
from whist_core.games.knockout.coach.odds import Odds, forecasts, odds
from whist_core.games.knockout.rules.round import Round
from whist_core.games.knockout.rules.view import View
from whist_core.games.knockout.search.certainties import life_to_be_had, moves_with_hope
from whist_core.rules.cards import Card, Move
from whist_core.rules.trick import beats
from whist_core.rules.wording import sentence
from whist_core.strategy import hint
from whist_core.strategy.coach.judge import Chance, Judge, Stake
from whist_core.strategy.coach.moments import Finding, Moment, Turn
from whist_core.strategy.coach.reasons import doing
from whist_core.strategy.search.certainties import winners

MATTERS_TO_STAYING_IN = 0.05
LUCK_MATTERS = 0.05


class KnockoutJudge(Judge):
    """A loss is in the chance of winning the game."""

    matters = 0.02

    def chances(self, view: View) -> list[Chance]:
        """A seat with a trick is sure to stay in, so it is shown its chance of one more."""
        return [Chance(each.move, each.another, each.best) for each in odds(view)]

    def stake(self, view: View) -> Stake:
        caption = "The coach's guess for this round"
        if view.tricks_won[view.seat]:
            return Stake(caption, "Chance of another trick", "You have a trick, so you stay in.")
        fate = "you may get a dog's life" if life_to_be_had(view) else "you are out"
        return Stake(caption, "Chance of a trick", f"With no trick, {fate}.")

    def is_starred(self, view: View, move: Move) -> bool:
        return _odds_of(view, move).best

    def loss(self, view: View, move: Move) -> float:
        seen = forecasts(view)
        return seen[hint(view).move].share - seen[move].share

    def better(self, view: View, played: Move) -> tuple[Move, str]:
        better = hint(view).move
        goal = "a trick" if _gives_up(view, played) or _is_risky(view, played) else "the game"
        chance = f"{doing(better)} gave you a better chance of winning {goal}"
        return better, sentence(f"{plain_reason(view, played, better) or chance}.")

    def is_slip(self, turn: Turn, round_: Round) -> bool:
        view, move = turn.view, turn.played
        if self.is_starred(view, move):
            return False
        was_fatal = _won_nothing(round_, view.seat) and _is_risky(view, move)
        return was_fatal or _gives_up(view, move) or self.loss(view, move) >= self.matters

    def luck(self, turns: Sequence[Turn], round_: Round) -> Finding | None:
        """A round that had no slip, and still brought no trick, was bad luck."""
        if not _won_nothing(round_, turns[0].view.seat):
            return None
        turn = max((turn for turn in turns if isinstance(turn.played, Card)), key=_hope)
        plays, winner = round_.tricks[len(turn.view.tricks)]
        tried, won = doing(turn.played), doing(dict(plays)[winner])
        if turn.played in winners(turn.view):
            text = f"Bad luck: {tried} had a chance, but {won} won the trick."
        else:
            text = f"Bad luck: even {tried} could not beat {won}."
        return Finding(Moment(turn.round, turn.step, None, text), LUCK_MATTERS)


def _odds_of(view: View, move: Move) -> Odds:
    return next(each for each in odds(view) if each.move == move)


def _won_nothing(round_: Round, seat: int) -> bool:
    return round_.to_act is None and not round_.tricks_won[seat]


def _is_risky(view: View, move: Move) -> bool:
    safer_by = _odds_of(view, hint(view).move).chance - _odds_of(view, move).chance
    return safer_by >= MATTERS_TO_STAYING_IN


def _gives_up(view: View, move: Move) -> bool:
    """Whether the move was sure to bring no trick, and another was not."""
    return move not in moves_with_hope(view)


def _hope(turn: Turn) -> tuple[bool, int]:
    """Most for the hardest to beat of the cards that were winning as they were played."""
    card, view = cast(Card, turn.played), turn.view
    return card in winners(view), -sum(beats(other, card, view.trumps) for other in view.unseen)
