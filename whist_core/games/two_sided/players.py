"""The tricks that each card is likely to bring in Classic or German Whist, from one seat's view."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from itertools import islice
from math import inf
from statistics import fmean

from whist_core.games.knockout.search.forecast import chance_for
from whist_core.games.two_sided.playout import Playout
from whist_core.games.two_sided.rules import SidedView
from whist_core.rules.cards import Card, Hand
from whist_core.strategy.search.certainties import choices, lowest_twin
from whist_core.strategy.search.forced_tricks import OutOfEffort
from whist_core.strategy.search.redeal import layouts

PLAYOUTS = {"classic": 78, "german": 150}
"""For one move, shared between its cards."""
HEATS = 3
POSITIONS_A_HEAT = {"classic": 600, "german": inf}
"""A heat stops early once its endings have taken so many, which keeps the slowest moves short."""
MOST_IN_A_HEAT = 40
MOST_POSITIONS = 50_000
"""For one move, once every hand is known. Under one second stage in 100 starts by needing more."""
QUICK_POSITIONS = 2_000


def shortfalls(
    view: SidedView,
    seed: object,
    favourite: Card | None = None,
    among: Collection[Card] | None = None,
) -> dict[Card, float]:
    """For the cards that look best, cheapest first: the tricks that each loses beside the best.

    Every card is tried on the same redeals, and after each heat the worse half drop out, but for a
    `favourite`. Of equal cards, only the lowest is tried, and only if it is `among` any given.
    An exact ending supposes that everyone sees every hand, so unless they do, it is averaged with
    a rough one.
    """
    totals = {card: 0.0 for card in _distinct(view) if among is None or card in among}
    rng, tried = chance_for(view, seed), 0
    if len(totals) > 1 and _all_is_known(view):
        totals = _with_hands_known(view, totals)
    elif len(totals) > 1:
        redeals = layouts(view, HEATS * MOST_IN_A_HEAT, rng)
        for heat in range(HEATS):
            if heat:
                ranked = sorted(totals, key=lambda card: -totals[card])
                kept = [favourite, *ranked[: max(2, (len(ranked) + 1) // 2)]]
                totals = {card: total for card, total in totals.items() if card in kept}
            count = min(PLAYOUTS[view.game] // HEATS // len(totals), MOST_IN_A_HEAT)
            searched = 0.0
            for hands, stock in islice(redeals, count):
                playout, tried = Playout(view, hands, stock), tried + 1
                totals = {
                    card: total + fmean(playout.tricks(card)) for card, total in totals.items()
                }
                if (searched := searched + playout.searched) > POSITIONS_A_HEAT[view.game]:
                    break
    return {card: (max(totals.values()) - total) / max(tried, 1) for card, total in totals.items()}


def takes_long_to_solve(view: SidedView) -> bool:
    """Whether `shortfalls` would search many positions. Finding out searches only a few."""
    if not _all_is_known(view) or len(cards := _distinct(view)) == 1:
        return False
    return len(_solved(view, cards, QUICK_POSITIONS)) < len(cards)


def _distinct(view: SidedView) -> list[Card]:
    return [card for card in choices(view) if card == lowest_twin(view, card)]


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
    """As in German Whist's second stage, where the other hand is all the cards that are left."""
    return not view.stock and view.hand_sizes[view.seat - 1] == len(view.outstanding)
