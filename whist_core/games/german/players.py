"""German Whist's players. The steady one goes by the maxims of lesson 13."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from statistics import fmean

from whist_core.games.german.reasons import NUDGES, for_a_prize, is_worth_winning
from whist_core.games.two_sided.leads import Advice, long_lead, plain_suits
from whist_core.games.two_sided.players import SidedPlayers, distinct
from whist_core.games.two_sided.playout import Playout
from whist_core.games.two_sided.rules import SidedView
from whist_core.rules.cards import Card, Hand, of_suit
from whist_core.strategy.coach.reasons import Reason
from whist_core.strategy.search.certainties import choices, higher_unseen, winners
from whist_core.strategy.search.forced_tricks import OutOfEffort

MOST_POSITIONS = 50_000
"""For one move, once every hand is known. Under one second stage in 100 starts by needing more."""
QUICK_POSITIONS = 2_000


class GermanPlayers(SidedPlayers):
    nudges = NUDGES
    playouts = 150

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

    def may_hint(self, view: SidedView, card: Card) -> bool:
        """While there is a stock, redeals are too rough a guide to overrule the lesson."""
        return not view.stock or any(for_a_prize(view, card))

    def shortfalls(
        self, view: SidedView, cards: list[Card], seed: object, favourite: Card | None = None
    ) -> dict[Card, float]:
        if len(cards) == 1 or not _all_is_known(view):
            return super().shortfalls(view, cards, seed, favourite)
        tricks = _with_hands_known(view, cards)
        return {card: max(tricks.values()) - won for card, won in tricks.items()}

    def is_slow(self, view: SidedView) -> bool:
        """Finding out searches only a few positions."""
        if not _all_is_known(view) or len(cards := distinct(view)) == 1:
            return False
        return len(_solved(view, cards, QUICK_POSITIONS)) < len(cards)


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


def _with_hands_known(view: SidedView, cards: Collection[Card]) -> dict[Card, float]:
    """The tricks of the cards that could be solved, or if none could, an estimate for each.

    The most promising are solved first, so it is the least promising that are left out.
    """
    playout = Playout(view, _known_hands(view), ())
    estimates = {card: fmean(playout.tricks(card)) for card in cards}
    solved = _solved(view, sorted(cards, key=lambda card: -estimates[card]), MOST_POSITIONS)
    return {card: solved[card] for card in cards if card in solved} or estimates


def _solved(view: SidedView, cards: Sequence[Card], effort: int) -> dict[Card, int]:
    """The exact tricks of each card in turn, for as long as the effort lasts."""
    playout, solved = Playout(view, _known_hands(view), (), len(view.hand), effort), {}
    with suppress(OutOfEffort):
        for card in cards:
            solved[card] = playout.tricks(card)[0]
    return solved


def _known_hands(view: SidedView) -> list[Hand]:
    return [view.hand if seat == view.seat else view.outstanding for seat in view.seats]


def _all_is_known(view: SidedView) -> bool:
    """As in the second stage, where the other hand is all the cards that are left."""
    return not view.stock and view.hand_sizes[view.seat - 1] == len(view.outstanding)
