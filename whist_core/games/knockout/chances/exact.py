"""Chances that can be counted exactly, each with its working."""

from fractions import Fraction
from math import comb
from typing import NamedTuple

from whist_core.games.knockout.rules.game import FIRST_HAND


class Exact(NamedTuple):
    chance: Fraction
    working: tuple[str, ...]


def no_trump(cards: str) -> Exact:
    """A hand of this many cards holds none of the turned card's suit."""
    dealt = range(int(cards))
    chance = Fraction(comb(39, len(dealt)), comb(51, len(dealt)))
    product = " × ".join(f"{39 - gone}/{51 - gone}" for gone in dealt)
    working = ["One trump is turned up. That leaves 51 cards, and 39 of them are not trumps."]
    if len(dealt) > 1:
        working.append(
            "Your first card misses the trumps 39 times in 51. If it does, your second misses "
            "38 times in 50, and so on. Every card must miss, so multiply."
        )
    return Exact(chance, (*working, f"{product} = {float(chance):.1%}"))


def ace_trumped(players: str) -> Exact:
    """The A♥ is led to the first trick, spades are trumps, and whoever can trump does."""
    others = int(players) - 1
    terms = [comb(others, some) * _all_can_trump(some) for some in range(1, others + 1)]
    chance = sum((term * (-1) ** place for place, term in enumerate(terms)), Fraction())
    no_hearts, neither, hands = (comb(cards, FIRST_HAND) for cards in (38, 26, 50))
    working = [
        f"Set aside your ace and the turned card. The other 50 cards make {hands:,} "
        "different hands of seven.",
        f"{no_hearts:,} of those have no heart. But {neither:,} of these have no spade either. "
        f"The rest can trump, which is {float(_all_can_trump(1)):.1%} of all hands.",
    ]
    if others > 1:
        shown = [f"{float(term):.2%}" for term in terms if term >= Fraction(1, 20_000)]
        sums = shown[0] + "".join(f" {'−+'[i % 2]} {term}" for i, term in enumerate(shown[1:]))
        working += [
            f"Add that up for {others} opponents. This counts a deal twice if two of them can "
            "trump, so take away each pair. With more players, put back each three, and so on.",
            f"{sums} ≈ {float(chance):.1%}",
        ]
    return Exact(chance, tuple(working))


def _all_can_trump(players: int) -> Fraction:
    """Each of these players has no heart and some spade. `bare` of them have neither suit."""
    total = Fraction()
    for bare in range(min(players, 26 // FIRST_HAND) + 1):
        taken, rest = bare * FIRST_HAND, (players - bare) * FIRST_HAND
        neither = Fraction(comb(26, taken), comb(50, taken))
        no_hearts = Fraction(comb(38 - taken, rest), comb(50 - taken, rest))
        total += (-1) ** bare * comb(players, bare) * neither * no_hearts
    return total
