"""What the play so far says about the hidden cards.

A steady player's card shows that it held none that it would have preferred. Nobody is known to be
steady, so each seat is trusted only as far as its play looks more steady than random.
"""

from collections.abc import Iterator
from math import comb
from random import Random
from typing import NamedTuple

from whist_core.games.knockout.rules.view import View
from whist_core.rules.cards import KNOCK, PACK, SUITS, Card, Move, Suit, of_suit
from whist_core.rules.trick import Plays, beats, by_cost, cards_in, suit_led, winning
from whist_core.strategy.search.parallel_deals import (
    PLACE,
    Holding,
    Lanes,
    greater,
    one_in,
    total,
    with_chance,
    without,
)
from whist_core.strategy.search.redeal import RuledOut, can_deal, piles_of, redeal

PRIOR = 0.85
"""The trust in a seat that has not yet played."""
MOST_TRUST = 0.97
TRIES = 3
"""Only about one deal in four agrees with a call, so after one each lane has this many deals."""

_CARD_STRENGTH, _STRENGTH_DIGITS = 128, 11
"""A card counts for more than a whole suit's ranks, so that a suit's length comes first."""


class Reading(NamedTuple):
    """The chance that a seat is steady, and the unseen cards that it cannot hold if it is."""

    trust: float
    ruled_out: frozenset[Card]


class LikelyDeals(NamedTuple):
    """By seat, its holding and the lanes where it is steady. Only `counted` lanes fit the call."""

    held: list[Holding]
    trusted: list[Lanes]
    counted: Lanes


def likely_deals(view: View, width: int, rng: Random) -> LikelyDeals:
    """So many lanes of redeals, in which a deal comes up about as often as the play suggests."""
    caller = None if view.calling or view.caller == view.seat else view.caller
    if caller is None:
        return _fitting_the_cards(view, (1 << width) - 1, rng)
    held, trusted, every = _fitting_the_cards(view, (1 << width * TRIES) - 1, rng)
    steady_call = trusted[caller] & _would_call(view, caller, held[caller], every)
    random_call = without(one_in(2, every, rng), trusted[caller])
    return _first_tries(LikelyDeals(held, trusted, steady_call | random_call), width)


def read(view: View, seat: int) -> Reading:
    """Bayes' rule on another seat's cards and knocks, between a steady and a random player."""
    lacks, size = view.shown_out[seat], view.hand_sizes[seat]
    possible = [card for card in view.unseen if card.suit not in lacks]
    turns = list(_turns(view, seat))
    ruled_out: set[Card] = set()
    if_random = 1.0
    for number, (before, move) in enumerate(turns):
        later = [card for _, card in turns[number + 1 :] if isinstance(card, Card)]
        preferred = preferred_to(move, before, view.trumps, is_dog=seat in view.dogs)
        if not preferred.isdisjoint(later):
            return Reading(0, frozenset())
        ruled_out |= preferred.intersection(possible)
        led = suit_led(before)
        if seat in view.dogs:
            if_random /= 2
        elif isinstance(move, Card) and move.suit is led:
            hidden = size * len(of_suit(possible, led)) / max(len(possible), 1)
            if_random /= 1 + len(of_suit(later, led)) + hidden
        else:
            if_random /= 1 + len(later) + size
    if_steady = comb(len(possible) - len(ruled_out), size) / comb(len(possible), size)
    trust = PRIOR * if_steady / (PRIOR * if_steady + (1 - PRIOR) * if_random)
    return Reading(min(trust, MOST_TRUST), frozenset(ruled_out))


def preferred_to(move: Move, before: Plays, trumps: Suit | None, *, is_dog: bool) -> set[Card]:
    """The cards that the steady player would sooner play than this move, after these plays."""
    order, best = list(by_cost(PACK, trumps)), winning(before, trumps)
    winners = [card for card in order if not best or beats(card, best[1], trumps)]
    if move is KNOCK:
        return set(winners)
    assert isinstance(move, Card)
    order = list(dict.fromkeys(winners + order)) if best else order[::-1]
    sooner = order[: order.index(move)]
    must_follow = move.suit is suit_led(before) and not is_dog
    return set(of_suit(sooner, move.suit) if must_follow else sooner)


def _turns(view: View, seat: int) -> Iterator[tuple[Plays, Move]]:
    """Each of a seat's moves, with the plays before it in that trick."""
    for plays in view.plays_by_trick:
        yield from ((plays[:at], move) for at, (by, move) in enumerate(plays) if by == seat)


def _fitting_the_cards(view: View, every: Lanes, rng: Random) -> LikelyDeals:
    """Where the seats cannot all be steady, the least trusted is taken not to be."""
    piles = piles_of(view)
    readings = {seat: read(view, seat) for seat, (size, _) in enumerate(piles) if size}
    ruled_out = {
        seat: RuledOut(cards, with_chance(trust, every, rng))
        for seat, (trust, cards) in sorted(readings.items(), key=lambda each: -each[1].trust)
        if trust
    }
    while ruled_out and not can_deal(view.unseen, piles, ruled_out):
        ruled_out.popitem()
    trusted = [ruled_out[seat].lanes if seat in ruled_out else 0 for seat in range(len(piles))]
    return LikelyDeals(redeal(view, every, rng, ruled_out), trusted, every)


def _would_call(view: View, caller: int, held: Holding, every: Lanes) -> Lanes:
    """The lanes where a steady caller would have chosen these trumps."""
    dealt = list(held)
    for card in cards_in(tuple(play for play in view.plays if play.seat == caller)):
        dealt[PLACE[card]] = every
    strengths = [
        total(
            ((_CARD_STRENGTH + card.rank, dealt[PLACE[card]]) for card in of_suit(PACK, suit)),
            _STRENGTH_DIGITS,
        )
        for suit in SUITS
    ]
    called, lanes = SUITS.index(view.trumps), every
    for earlier in strengths[:called]:
        lanes &= greater(strengths[called], earlier)
    for later in strengths[called + 1 :]:
        lanes = without(lanes, greater(later, strengths[called]))
    return lanes


def _first_tries(deals: LikelyDeals, width: int) -> LikelyDeals:
    """From `TRIES` blocks of this width, one block: each lane's first deal that is counted.

    A lane with none keeps its last deal, so that it can still be played.
    """
    block = (1 << width) - 1
    left, taken = block, []
    for shift in range(0, width * (TRIES - 1), width):
        taken.append((shift, deals.counted >> shift & left))
        left = without(left, deals.counted >> shift)
    taken.append((width * (TRIES - 1), left))

    def merged(lanes: Lanes) -> Lanes:
        return lanes and sum(lanes >> shift & chosen for shift, chosen in taken)

    held = [list(map(merged, hand)) for hand in deals.held]
    return LikelyDeals(held, list(map(merged, deals.trusted)), merged(deals.counted))
