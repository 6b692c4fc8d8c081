"""Ways that the unseen cards could lie, given all that one seat knows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from whist_core.games.knockout.rules.view import View
from whist_core.games.two_sided.rules import SidedView
from whist_core.rules.cards import PACK, SUITS, Card, Hand, Suit
from whist_core.rules.chance import shuffled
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

Pile = tuple[int, frozenset[Suit]]
"""How many unseen cards lie in one place, and the suits that they cannot be."""


def redeal(view: View, every: Lanes, rng: Random) -> list[Holding]:
    """Each seat's holding, with a different deal in every lane."""
    sizes = (0 if seat == view.seat else size for seat, size in enumerate(view.hand_sizes))
    held = _scattered(view.unseen, list(zip(sizes, view.shown_out, strict=True)), every, rng)
    for card in view.hand:
        held[view.seat][PLACE[card]] = every
    return held


def layouts(view: SidedView, count: int, rng: Random) -> Iterator[tuple[list[Hand], Hand]]:
    """Each seat's hand and the stock, so many times. A card that was seen stays where it went."""
    others = [seat for seat in view.seats if seat != view.seat]
    piles = Counter((seat, lacks) for seat in others for lacks in view.lacking(seat))
    unseen, known = view.unseen, view.known
    sizes = [(size, lacks) for (_, lacks), size in piles.items()]
    held = _scattered(unseen, sizes, (1 << count) - 1, rng)
    for lane in range(count):
        hands = [view.hand if seat == view.seat else known[seat] for seat in view.seats]
        for (seat, _), pile in zip(piles, held, strict=True):
            hands[seat] += tuple([card for card in unseen if pile[PLACE[card]] >> lane & 1])
        stock: Hand = ()
        if view.stock and view.turned:
            left = (card for card in unseen if not any(card in hand for hand in hands))
            stock = (view.turned, *shuffled(left, rng))[: view.stock]
        yield hands, stock


def _scattered(cards: Hand, piles: Sequence[Pile], every: Lanes, rng: Random) -> list[Holding]:
    """All lanes start from one deal that fits. Each pass pairs off the cards, and swaps each pair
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
