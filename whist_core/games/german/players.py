"""German Whist's steady player, which goes by the maxims of lesson 13."""

from whist_core.games.two_sided.leads import Advice, long_lead, plain_suits
from whist_core.games.two_sided.playout import WORTH_WINNING
from whist_core.games.two_sided.rules import SidedView
from whist_core.rules.cards import Card, of_suit
from whist_core.strategy.search.certainties import choices, higher_unseen, winners


def advice(view: SidedView, breaking: str = "") -> Advice:
    """A player who is `breaking` one maxim does the opposite."""
    if view.stock:
        worth_it = is_worth_winning(view)
        maxim = "win-good-cards" if worth_it else "lose-on-purpose"
        tries = worth_it != (breaking == maxim)
        return Advice(_to_win(view) if tries else choices(view)[0], maxim)
    if view.trick:
        return Advice(_to_win(view))
    card = choices(view)[-1] if breaking == "lead-longest" else long_lead(view)
    return Advice(card, "lead-longest")


def is_worth_winning(view: SidedView) -> bool:
    """A trump, an ace, a king or a queen."""
    card = view.turned
    return card is not None and (card.suit is view.trumps or card.rank >= WORTH_WINNING)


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
