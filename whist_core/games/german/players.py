"""German Whist's players. The steady one goes by the maxims of lesson 13."""

from collections.abc import Iterator

from whist_core.games.german.first_stage import estimated_tricks
from whist_core.games.german.reasons import NUDGES, for_a_prize, is_worth_winning
from whist_core.games.german.second_stage import SecondStage
from whist_core.games.two_sided.leads import Advice, long_lead, plain_suits
from whist_core.games.two_sided.players import SidedPlayers
from whist_core.games.two_sided.rules import SidedView
from whist_core.rules.cards import Card, of_suit
from whist_core.strategy.coach.reasons import Reason
from whist_core.strategy.search.certainties import choices, distinct, higher_unseen, winners
from whist_core.strategy.search.redeal import chance_for

MOST_POSITIONS = 50_000
"""For one move, once every hand is known. Under one second stage in 100 starts by needing more."""
QUICK_POSITIONS = 2_000
UNSOLVED = 0.1
"""A card left unsolved is worth this much less than the best: neither a hint nor a slip."""


class GermanPlayers(SidedPlayers):
    nudges = NUDGES

    def advice(self, view: SidedView, breaking: str = "") -> Advice:
        if view.stock:
            worth_it = is_worth_winning(view)
            maxim = "win-good-cards" if worth_it else "lose-on-purpose"
            tries = worth_it != (breaking == maxim)
            return Advice(_to_win(view) if tries else choices(view)[0], maxim)
        if view.trick:
            return super().advice(view)
        card = choices(view)[-1] if breaking == "lead-longest" else long_lead(view)
        return Advice(card, "lead-longest")

    def reasons(self, view: SidedView, move: Card) -> Iterator[Reason]:
        if view.stock:
            yield from for_a_prize(view, move)
        yield from super().reasons(view, move)

    def worths(self, view: SidedView, seed: int) -> dict[Card, float]:
        """The tricks still to be scored: exact once the other hand is known, or else estimates."""
        cards = distinct(view)
        if not view.all_is_known:
            return estimated_tricks(view, cards, chance_for(view, seed))
        sure = SecondStage(view).sure_tricks(cards, MOST_POSITIONS)
        unsolved = max(sure.values(), default=0) - UNSOLVED
        return {card: sure.get(card, unsolved) for card in cards}

    def expert(self, view: SidedView, seed: int) -> Card:
        """With both hands known it plays its best, unless it needs the other player to slip.

        Then it plays the soundest card with which it would still beat a steady player.
        """
        cards = distinct(view)
        if len(cards) == 1:
            return cards[0]
        if not view.all_is_known:
            return super().expert(view, seed)
        stage, needed = SecondStage(view), _tricks_needed(view)
        solved = stage.sure_tricks(cards, MOST_POSITIONS)
        sure = {card: solved.get(card, -1) for card in cards}
        best = max(cards, key=sure.__getitem__)
        if solved and sure[best] >= needed:
            return best
        hoped = {card: stage.hoped_tricks(card) for card in cards}
        return max(cards, key=lambda card: (hoped[card] >= needed, sure[card], hoped[card]))

    def is_slow(self, view: SidedView) -> bool:
        """Finding out searches only a few positions."""
        if not view.all_is_known or len(cards := distinct(view)) == 1:
            return False
        return len(SecondStage(view).sure_tricks(cards, QUICK_POSITIONS)) < len(cards)


def _tricks_needed(view: SidedView) -> int:
    """How many more win the game, in the second stage."""
    scored = view.dealt_to(view.seat)
    winners_so_far = [trick.winner for trick in view.tricks[view.size - scored :]]
    return scored // 2 + 1 - winners_so_far.count(view.seat)


def _to_win(view: SidedView) -> Card:
    """On lead, a high card that is no trump, and that no card seen in the other hand beats."""
    if view.trick:
        return (winners(view) or choices(view))[0]
    theirs = view.known[1 - view.seat]
    tops = [cards[-1] for cards in plain_suits(view)]
    return min(
        tops,
        key=lambda top: (
            max(of_suit(theirs, top.suit), default=top) > top,
            len(higher_unseen(view, top)),
        ),
    )
