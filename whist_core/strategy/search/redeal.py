"""Ways that the unseen cards could lie, given all that one seat knows."""

from collections.abc import Sequence
from random import Random

from whist_core.rules.cards import PACK, SUITS, Card, Hand, Suit
from whist_core.rules.chance import chance, shuffled
from whist_core.rules.view import AnyView
from whist_core.strategy.search.parallel_deals import (
    PLACE,
    SUIT_OF,
    Holding,
    Lanes,
)

PASSES = 24

Pile = tuple[int, frozenset[Suit]]
"""How many unseen cards lie in one place, and the suits that they cannot be."""


def chance_for(view: AnyView, seed: object) -> Random:
    """Random numbers that depend on the seed and the position, but not on the hand's order."""
    hand = sorted(PLACE[card] for card in view.hand)
    plays = [f"{seat}{move}" for seat, move in view.plays]
    return chance(seed, view.seat, view.hand_sizes, view.trumps, hand, plays)


def redeal(view: AnyView, every: Lanes, rng: Random) -> list[Holding]:
    """Each seat's holding, with a different deal in every lane."""
    sizes = (0 if seat == view.seat else size for seat, size in enumerate(view.hand_sizes))
    held = scattered(view.unseen, list(zip(sizes, view.shown_out, strict=True)), every, rng)
    for card in view.hand:
        held[view.seat][PLACE[card]] = every
    return held


def scattered(cards: Hand, piles: Sequence[Pile], every: Lanes, rng: Random) -> list[Holding]:
    """The cards shared between the piles at random, differently in each lane.

    All lanes start from one deal that fits. Each pass pairs off the cards, and swaps each pair
    in a random half of the lanes, except where a pile would get a suit that it cannot have.
    """
    held = [[0] * len(PACK) for _ in piles]
    for card, place in _one_deal(cards, piles, rng).items():
        held[place][PLACE[card]] = every
    used = [(hand, lacks) for hand, (size, lacks) in zip(held, piles, strict=True) if size]
    hands = [hand for hand, _ in used]
    lacking = [[hand for hand, lacks in used if suit in lacks] for suit in SUITS]
    unseen, width = [PLACE[card] for card in cards], every.bit_length()
    # Refused swaps slow the mixing.
    for _ in range(PASSES * (2 if any(lacking) else 1)):
        order = shuffled(unseen, rng)
        for one, other in zip(order[::2], order[1::2], strict=False):
            swap = rng.getrandbits(width)
            for hand in lacking[SUIT_OF[one]]:
                swap ^= swap & hand[other]
            for hand in lacking[SUIT_OF[other]]:
                swap ^= swap & hand[one]
            for hand in hands:
                change = (hand[one] ^ hand[other]) & swap
                hand[one] ^= change
                hand[other] ^= change
    return held


def _one_deal(cards: Hand, piles: Sequence[Pile], rng: Random) -> dict[Card, int]:
    """Which pile has which card. A pile that is stuck takes a card from one that is not."""
    unseen = shuffled(cards, rng)
    holders: dict[Card, int] = {}

    def serve(place: int, asked: set[int]) -> bool:
        asked.add(place)
        fitting = [card for card in unseen if card.suit not in piles[place][1]]
        for card in sorted(fitting, key=holders.__contains__):
            if card not in holders or (holders[card] not in asked and serve(holders[card], asked)):
                holders[card] = place
                return True
        return False

    for place, (size, _) in enumerate(piles):
        for _ in range(size):
            serve(place, set())
    return holders
