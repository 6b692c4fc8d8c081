"""The last tricks of a deal, where solving redeals exactly improves on the network's scores."""

from random import Random
from statistics import fmean

from whist_core.games.classic.whereabouts import Whereabouts
from whist_core.games.two_sided.rules import SidedView
from whist_core.rules.cards import Card
from whist_core.rules.round import LONGEST_HAND
from whist_core.rules.trick import cards_in
from whist_core.strategy.search.card_sets import BIT, CardSet, packed
from whist_core.strategy.search.forced_tricks import ForcedTricks, OutOfEffort

ENDING_CARDS = 7
MOST_REDEALS = 40
MOST_POSITIONS = 5_000
"""For one move, over all its redeals."""
TRUST_A_CARD = 2
"""The network's score counts as so many redeals for each card in the hand."""
DOUBT = 0.9
"""Twice the spread, in tricks, of the difference between two cards from one redeal to the next."""


def refined(
    view: SidedView, where: Whereabouts, scores: dict[Card, float], rng: Random
) -> dict[Card, float]:
    """Each score as a running mean with the solved redeals of the cards that may yet be best."""
    worths, effort = dict(scores), float(MOST_POSITIONS)
    # The network never met a short deal, in which most unseen cards are in nobody's hand.
    trust = TRUST_A_CARD * len(view.hand) if view.size == LONGEST_HAND else 0.25
    table = [BIT[card] for card in cards_in(view.trick)]
    leader, side = (view.seat - len(table)) % 4, frozenset(view.seats[view.seat % 2 :: 2])
    for solved in range(MOST_REDEALS):
        bar = max(worths.values()) - DOUBT / (trust + solved) ** 0.5
        close = [card for card in worths if worths[card] >= bar]
        if len(close) == 1:
            break
        hands = _as_the_trick_began(view, where, table, rng)
        solver = ForcedTricks(hands, where.trumps, side, effort)
        tricks, guess = {}, len(view.hand) // 2
        try:
            for card in close:
                tricks[card] = guess = solver.rest(sum(hands), leader, [*table, BIT[card]], guess)
        except OutOfEffort:
            break
        effort = solver.effort
        offset = fmean(worths[card] - tricks[card] for card in close)
        for card in close:
            worths[card] += (tricks[card] + offset - worths[card]) / (trust + solved + 1)
    return worths


def _as_the_trick_began(
    view: SidedView, where: Whereabouts, table: list[CardSet], rng: Random
) -> list[CardSet]:
    """The four hands of one redeal, with the cards on the table put back."""
    hands = [packed(view.hand)] * 4
    for seat, hand in zip(where.others, where.redeal(rng), strict=True):
        hands[seat] = hand
    for (seat, _), card in zip(view.trick, table, strict=True):
        hands[seat] |= card
    return hands
