"""Fits the weights of German Whist's `HandValue`, by least squares, and writes weights.json.

Run `python .ci/train_german.py` after a change to the features. It takes about half a minute.
The games are between steady players, who play a random card now and then while there is a stock.
"""

import json
from array import array
from collections.abc import Iterator
from operator import add
from random import Random
from typing import NamedTuple

import numpy as np

from whist_core.games.german import hand_value
from whist_core.games.german.hand_value import Weights, features, weights_index
from whist_core.games.german.quick_steady import beats, cheapest, long_lead, reply
from whist_core.games.german.reasons import WORTH_WINNING
from whist_core.rules.chance import pick, shuffled
from whist_core.strategy.search.card_sets import (
    AND_ABOVE,
    RANK,
    SUIT,
    WHOLE_SUIT,
    CardSet,
    high_to_low,
    highest,
)

SEED = 100_000
GAMES = 40_000
RANDOM_SHARE = 1 / 6
SAMPLED_SHARE = {"first stage": 1 / 2, "second stage": 1 / 6}
"""Positions of one game are much alike, so a few of them teach nearly as much as all."""
RIDGE = 10
FEATURES = len(features(0, 0, 0))


class Position(NamedTuple):
    """At the start of a trick."""

    hands: tuple[CardSet, ...]
    stock: CardSet
    leader: int


def lead_for_a_prize(hand: CardSet, others: CardSet, trumps: CardSet) -> CardSet:
    """The plain card with the fewest above it. Unlike `steady`, it forgets who took which prize."""
    plain = hand & ~trumps or hand
    tops = [highest(plain & suit) for suit in WHOLE_SUIT.values() if plain & suit]
    return min(tops, key=lambda top: (others & AND_ABOVE[top]).bit_count())


def play(pack: list[CardSet], trumps: CardSet, rng: Random) -> Iterator[Position]:
    """Every position of one game, its end included."""
    hands, stock, leader = [sum(pack[:13]), sum(pack[13:26])], pack[26:], 0
    while hands[0]:
        yield Position(tuple(hands), sum(stock), leader)
        first, second = hands[leader], hands[1 - leader]
        tries = not stock or bool(stock[0] & trumps) or RANK[stock[0]] >= WORTH_WINNING
        if not stock:
            led = long_lead(first, second, trumps)
        elif rng.random() < RANDOM_SHARE:
            led = pick(high_to_low(first), rng)
        elif tries:
            led = lead_for_a_prize(first, second | sum(stock), trumps)
        else:
            led = cheapest(first, trumps)
        if stock and rng.random() < RANDOM_SHARE:
            answer = pick(high_to_low(second & SUIT[led] or second), rng)
        else:
            answer = reply(second, led, trumps, tries)
        hands[leader], hands[1 - leader] = first ^ led, second ^ answer
        leader ^= beats(answer, led, trumps)
        if stock:
            hands[leader] |= stock.pop(0)
            hands[1 - leader] |= stock.pop(0)
    yield Position((0, 0), 0, leader)


def row(at: Position, seat: int, trumps: CardSet) -> list[int]:
    """The lead, the trumps' features, and the sums of the plain suits'."""
    mine, theirs = at.hands[seat], at.hands[1 - seat]
    suits = {s: features(mine & s, theirs & s, at.stock & s) for s in WHOLE_SUIT.values()}
    of_trumps = suits.pop(trumps)
    one, two, three = suits.values()
    return [at.leader == seat, *of_trumps, *map(add, one, map(add, two, three))]


def fitted(rows: array) -> Weights:
    """Each row ends with the tricks that were won from there."""
    table = np.frombuffer(rows, np.int16).reshape(-1, 2 * FEATURES + 2).astype(float)
    inputs, tricks = table[:, :-1], table[:, -1]
    penalty = RIDGE * np.eye(inputs.shape[1])
    best = np.linalg.solve(inputs.T @ inputs + penalty, inputs.T @ tricks)
    error = np.std(inputs @ best - tricks)
    print(f"{len(table):,} positions: tricks vary by {tricks.std():.2f}, errors by {error:.2f}")
    lead, *others = best.round(4).tolist()
    return {"lead": lead, "trumps": others[:FEATURES], "plain": others[FEATURES:]}


def main() -> None:
    rng = Random(SEED)
    tables = [array("h") for _ in range(len(hand_value.STOCK_SIZES) + 1)]
    for number in range(GAMES):
        pack, seat = shuffled(RANK, rng), number % 2
        trumps = SUIT[pack[26]]
        positions = list(play(pack, trumps, rng))
        # The leader of a position won the trick before it.
        wins = [at.leader == seat for at in positions[1:]]
        for trick, at in enumerate(positions[:-1]):
            share = SAMPLED_SHARE["first stage" if trick <= 13 else "second stage"]
            if rng.random() < share:
                tricks = sum(wins[max(trick, 13) :])
                tables[weights_index(at.stock.bit_count())].extend([*row(at, seat, trumps), tricks])
    lines = ",\n".join(json.dumps(fitted(rows)) for rows in tables)
    hand_value.WEIGHTS_FILE.write_text(f"[\n{lines}\n]\n", encoding="utf-8")


if __name__ == "__main__":
    main()
