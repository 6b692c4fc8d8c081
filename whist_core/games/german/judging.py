"""German Whist's coach. While there is a stock, a trick is played for the face-up card."""

from whist_core.games.german.reasons import is_worth_winning
from whist_core.games.two_sided.judging import SidedJudge
from whist_core.games.two_sided.rules import SidedView
from whist_core.strategy.coach.judge import Stake


class GermanJudge(SidedJudge):
    def others_try(self, view: SidedView) -> bool:
        return not view.stock or is_worth_winning(view)

    def stake(self, view: SidedView) -> Stake:
        stake = super().stake(view)
        if view.stock and view.turned:
            return stake._replace(heading=f"Chance of the {view.turned.label}")
        return stake
