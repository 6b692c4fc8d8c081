"""Ways that the unseen cards could lie, given all that one seat knows."""

from random import Random

from whist_core.rules.cards import PACK, SUITS, Card
from whist_core.rules.chance import shuffled
from whist_core.rules.knockout.view import View
from whist_core.strategy.search.parallel_deals import (
    PLACE,
    SUIT_OF,
    Holding,
    Lanes,
    at_least,
    one_in,
    without,
)

PASSES = 24


def redeal(view: View, every: Lanes, rng: Random) -> list[Holding]:
    """Each seat's holding, with a different deal in every lane.

    All lanes start from one deal that fits. Each pass pairs off the unseen cards, and swaps each
    pair in a random half of the lanes, except where a seat would get a suit it has shown out of.
    """
    held = [[0] * len(PACK) for _ in view.hand_sizes]
    for card, seat in [*_one_deal(view, rng).items(), *((card, view.seat) for card in view.hand)]:
        held[seat][PLACE[card]] = every
    others = [seat for seat, size in enumerate(view.hand_sizes) if size and seat != view.seat]
    hands, shown_out = [held[seat] for seat in others], view.shown_out
    lacking = [[held[seat] for seat in others if suit in shown_out[seat]] for suit in SUITS]
    unseen, width = [PLACE[card] for card in view.unseen], every.bit_length()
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


def believable(view: View, held: list[Holding], every: Lanes, rng: Random) -> Lanes:
    """The lanes to count. A caller usually calls a longest suit, so most others are dropped."""
    if view.caller in (None, view.seat) or view.trumps is None:
        return every
    dealt = list(held[view.caller])
    for seat, move in view.plays:
        if seat == view.caller and isinstance(move, Card):
            dealt[PLACE[move]] = every
    lengths = [at_least(dealt[start : start + 13], every) for start in range(0, len(PACK), 13)]
    trumps, odd = lengths[SUITS.index(view.trumps)], 0
    for length in lengths:
        for count, lanes in enumerate(length):
            odd |= without(lanes, trumps[min(count, len(trumps) - 1)])
    return without(every, odd) | one_in(3, every, rng)


def _one_deal(view: View, rng: Random) -> dict[Card, int]:
    """Who holds which unseen card. A seat that is stuck takes a card from one that is not."""
    unseen, shown_out = shuffled(view.unseen, rng), view.shown_out
    holders: dict[Card, int] = {}

    def serve(seat: int, asked: set[int]) -> bool:
        asked.add(seat)
        fitting = [card for card in unseen if card.suit not in shown_out[seat]]
        for card in sorted(fitting, key=holders.__contains__):
            if card not in holders or (holders[card] not in asked and serve(holders[card], asked)):
                holders[card] = seat
                return True
        return False

    for seat, size in enumerate(view.hand_sizes):
        for _ in range(size if seat != view.seat else 0):
            serve(seat, set())
    return holders
