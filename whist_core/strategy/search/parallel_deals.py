"""Thousands of deals at once.

Each deal has a lane: one bit, at the same place in many long integers. "Fox holds the K♥" is one
integer, with a bit set for each deal where that is so, and one `&` asks a question of every deal.

Lanes are filled by `getrandbits`, whose sequence Python does not promise to keep, so nothing that
is stored may depend on making a search again.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from random import Random

from whist_core.rules.cards import PACK

Lanes = int
Holding = list[Lanes]
"""For each card, by its place in `PACK`, the lanes where it is in this hand."""

PLACE = {card: place for place, card in enumerate(PACK)}


def without(lanes: Lanes, others: Lanes) -> Lanes:
    # `lanes & ~others` is several times slower, as Python has to negate a long integer.
    return lanes ^ (lanes & others)


def repeated(lanes: Lanes, width: int, times: int) -> Lanes:
    """A block of lanes, a whole number of bytes wide, laid end to end."""
    return lanes and int.from_bytes(lanes.to_bytes(width // 8) * times)


def one_in(halvings: int, every: Lanes, rng: Random) -> Lanes:
    """Each lane with a chance of one half, or a quarter, or an eighth..."""
    lanes = every
    for _ in range(halvings):
        lanes &= rng.getrandbits(every.bit_length())
    return lanes


def with_chance(chance: float, every: Lanes, rng: Random) -> Lanes:
    """Each lane with this chance, to the nearest 64th, and at most 63 of those."""
    lanes, sixty_fourths = 0, min(round(64 * chance), 63)
    for digit in range(6):
        half = one_in(1, every, rng)
        lanes = lanes | half if sixty_fourths >> digit & 1 else lanes & half
    return lanes


def total(amounts: Iterable[tuple[int, Lanes]], digits: int) -> list[Lanes]:
    """Each lane's sum of the amounts that apply in it, as binary digits with the lowest first."""
    sums = [0] * digits
    for amount, lanes in amounts:
        carry = 0
        for digit, before in enumerate(sums if lanes else ()):
            added = lanes if amount >> digit & 1 else 0
            odd = before ^ added
            sums[digit], carry = odd ^ carry, before & added | odd & carry
    return sums


def greater(one: Sequence[Lanes], other: Sequence[Lanes]) -> Lanes:
    """The lanes where one `total` is more than another."""
    lanes = 0
    for mine, theirs in zip(one, other, strict=True):
        differ = mine ^ theirs
        lanes = mine & differ | without(lanes, differ)
    return lanes


def at_least(facts: Iterable[Lanes], every: Lanes) -> list[Lanes]:
    """The lanes where at least none, one, two... of these hold. The last entry is empty."""
    counts = [every, 0]
    for fact in facts:
        for count in range(len(counts) - 1, 0, -1):
            counts[count] |= counts[count - 1] & fact
        if counts[-1]:
            counts.append(0)
    return counts


def exactly(facts: Iterable[Lanes], every: Lanes) -> list[tuple[int, Lanes]]:
    """Each number of these that hold in some lane, with those lanes."""
    counts = at_least(facts, every)
    split = enumerate(lanes ^ more for lanes, more in pairwise(counts))
    return [(count, lanes) for count, lanes in split if lanes]
