"""How the coach of a two-sided whist weighs a card: by the tricks that its side can expect."""

from whist_core.games.two_sided.hints import correction, hinted_card, tricks_gained
from whist_core.games.two_sided.rules import SidedView
from whist_core.games.two_sided.trick_chances import trick_chances
from whist_core.rules.cards import Card
from whist_core.strategy.coach.judge import Chance, Judge, Stake
from whist_core.strategy.search.certainties import choices, lowest_twin

CLOSE = 0.05
"""A smaller difference in tricks is within the error of the estimates."""


class SidedJudge(Judge):
    """A loss is in tricks."""

    matters = 0.3

    def others_try(self, view: SidedView) -> bool:
        """Whether a player who keeps to the lesson wants this trick."""
        return True

    def chances(self, view: SidedView) -> list[Chance]:
        chances = trick_chances(view, self.others_try(view))
        return [
            Chance(card, chances[lowest_twin(view, card)], self.is_starred(view, card))
            for card in sorted(choices(view), key=view.hand.index)
        ]

    def stake(self, view: SidedView) -> Stake:
        who = "your side wins" if len(view.seats) > 2 else "you win"
        return Stake("The coach's guess for this trick", f"Chance {who} it")

    def is_starred(self, view: SidedView, move: Card) -> bool:
        return self.loss(view, move) <= CLOSE

    def loss(self, view: SidedView, move: Card) -> float:
        return tricks_gained(view, hinted_card(view), move)

    def better(self, view: SidedView, played: Card) -> tuple[Card, str]:
        return hinted_card(view), correction(view, played)
