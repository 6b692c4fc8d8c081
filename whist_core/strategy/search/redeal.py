"""Ways that the unseen cards could lie, given all that one seat knows."""

from collections.abc import Mapping, Sequence, Set
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from whist_core.rules.cards import PACK, Card, Hand, Suit
from whist_core.rules.chance import chance, shuffled
from whist_core.rules.view import AnyView
from whist_core.strategy.search.parallel_deals import PLACE, Holding, Lanes

PASSES = 24

Pile = tuple[int, frozenset[Suit]]
"""How many unseen cards lie in one place, and the suits that they cannot be."""


class RuledOut(NamedTuple):
    """Cards that a pile is taken not to hold, and the lanes where that applies."""

    cards: frozenset[Card]
    lanes: Lanes


def chance_for(view: AnyView, seed: object) -> Random:
    """Random numbers that depend on the seed and the position, but not on the hand's order."""
    hand = sorted(PLACE[card] for card in view.hand)
    plays = [f"{seat}{move}" for seat, move in view.plays]
    return chance(seed, view.seat, view.hand_sizes, view.trumps, hand, plays)


def redeal(
    view: AnyView, every: Lanes, rng: Random, ruled_out: Mapping[int, RuledOut] | None = None
) -> list[Holding]:
    """Each seat's holding, with a different deal in every lane. `ruled_out` is by seat."""
    held = scattered(view.unseen, piles_of(view), every, rng, ruled_out)
    for card in view.hand:
        held[view.seat][PLACE[card]] = every
    return held


def piles_of(view: AnyView) -> list[Pile]:
    """Each seat's unseen cards."""
    sizes = (0 if seat == view.seat else size for seat, size in enumerate(view.hand_sizes))
    return list(zip(sizes, view.shown_out, strict=True))


def can_deal(cards: Hand, piles: Sequence[Pile], ruled_out: Mapping[int, RuledOut]) -> bool:
    """Whether one deal fills every pile without a card that is ruled out of it."""
    return len(_one_deal(cards, piles, ruled_out)) == sum(size for size, _ in piles)


def scattered(
    cards: Hand,
    piles: Sequence[Pile],
    every: Lanes,
    rng: Random,
    ruled_out: Mapping[int, RuledOut] | None = None,
) -> list[Holding]:
    """The cards shared between the piles at random, differently in each lane.

    All lanes start from one deal that fits. Each pass pairs off the cards, and swaps each pair
    in a random half of the lanes, except where a pile would get a card that it cannot have.
    `ruled_out` is by pile, and has to pass `can_deal`.
    """
    ruled_out = ruled_out or {}
    held = [[0] * len(PACK) for _ in piles]
    for card, place in _one_deal(shuffled(cards, rng), piles, ruled_out).items():
        held[place][PLACE[card]] = every
    hands = [hand for hand, (size, _) in zip(held, piles, strict=True) if size]
    refusing = _refusals(cards, piles, ruled_out, held, every)
    unseen, width = [PLACE[card] for card in cards], every.bit_length()
    # Refused swaps slow the mixing. So there are more passes, and a pile with cards ruled out
    # has passes of its own, which pair the cards that it may hold with each other.
    passes = PASSES * (2 if any(refusing) else 1)
    aparts = [{PLACE[card] for card in out.cards} for out in ruled_out.values() if out.cards]
    for apart in islice(cycle([set(), *aparts]), passes):
        order = sorted(shuffled(unseen, rng), key=apart.__contains__)
        for one, other in zip(order[::2], order[1::2], strict=False):
            swap = rng.getrandbits(width)
            for hand, lanes in refusing[one]:
                swap ^= swap & lanes & hand[other]
            for hand, lanes in refusing[other]:
                swap ^= swap & lanes & hand[one]
            for hand in hands:
                change = (hand[one] ^ hand[other]) & swap
                hand[one] ^= change
                hand[other] ^= change
    return held


def _refusals(
    cards: Hand,
    piles: Sequence[Pile],
    ruled_out: Mapping[int, RuledOut],
    held: list[Holding],
    every: Lanes,
) -> list[list[tuple[Holding, Lanes]]]:
    """For each card, by its place in `PACK`, the holdings that refuse it, and in which lanes."""
    refusing: list[list[tuple[Holding, Lanes]]] = [[] for _ in PACK]
    for place, (size, lacks) in enumerate(piles):
        for card in cards if size else ():
            if card.suit in lacks:
                refusing[PLACE[card]].append((held[place], every))
            elif place in ruled_out and card in ruled_out[place].cards:
                refusing[PLACE[card]].append((held[place], ruled_out[place].lanes))
    return refusing


def _one_deal(
    cards: Sequence[Card], piles: Sequence[Pile], ruled_out: Mapping[int, RuledOut]
) -> dict[Card, int]:
    """Which pile has which card. A pile that is stuck takes a card from one that is not."""
    holders: dict[Card, int] = {}
    fitting = []
    for place, (_, lacks) in enumerate(piles):
        out: Set[Card] = ruled_out[place].cards if place in ruled_out else frozenset()
        fitting.append([card for card in cards if card.suit not in lacks and card not in out])

    def serve(place: int, asked: set[int]) -> bool:
        asked.add(place)
        for card in sorted(fitting[place], key=holders.__contains__):
            if card not in holders or (holders[card] not in asked and serve(holders[card], asked)):
                holders[card] = place
                return True
        return False

    for place, (size, _) in enumerate(piles):
        for _ in range(size):
            serve(place, set())
    return holders
