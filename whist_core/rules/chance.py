"""Shuffles and cuts that a seed repeats on every machine and in every release.

That promise covers `shuffled`, `pick` and `cut`, and no method of a generator but `random()`.
"""

import secrets
from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from whist_core.rules.cards import PACK, Card
from whist_core.rules.errors import WhistError

T = TypeVar("T")

Draw = tuple[tuple[int, Card], ...]
Cut = tuple[Draw, ...]


def checked_seed(seed: int | None) -> int:
    """The seed, or a fresh one for None."""
    if seed is not None and not isinstance(seed, int):
        raise WhistError(f"The seed must be a whole number, not {seed!r}.")
    return secrets.randbelow(10**9) if seed is None else seed


def chance(*seed: object) -> Random:
    """A random generator seeded by these values. Each use has its own, so none affects another."""
    return Random("/".join(map(str, seed)))


def shuffled(items: Iterable[T], rng: Random) -> list[T]:
    # random() is the one method whose sequence Python promises to keep.
    return sorted(items, key=lambda _: rng.random())


def pick(items: Sequence[T], rng: Random) -> T:
    return items[int(rng.random() * len(items))]


def cut(seats: Sequence[int], rng: Random) -> tuple[int, Cut]:
    """The winner, and each draw. Those level on the highest rank draw again (rule 6)."""
    draws = []
    while len(seats) > 1:
        draw = tuple(zip(seats, shuffled(PACK, rng), strict=False))
        draws.append(draw)
        highest = max(card.rank for _, card in draw)
        seats = [seat for seat, card in draw if card.rank == highest]
    return seats[0], tuple(draws)
