"""The value of every lead with seven cards, beside DDS.

The deals are round 1 of the first seeds, and times are process time. One against six has a long
tail, so its figures depend on the deals that are drawn.
"""

from statistics import median, quantiles
from time import process_time

from endplay.dds import solve_board
from endplay.types import Deal, Denom, Player

from whist_core import Game, Suit
from whist_core.strategy import solve

DEALS = 300


def for_dds(round_):
    def suit_of(hand, suit):
        return "".join(str(card)[:-1].replace("10", "T") for card in hand if card.suit is suit)

    hands = (".".join(suit_of(hand, suit) for suit in Suit) for hand in round_.hands)
    return Deal("N:" + " ".join(hands), first=Player.north, trump=Denom.find(round_.trumps))


def dds_values(board):
    return {
        card.rank.abbr.replace("T", "10") + card.suit.name[0].upper(): tricks
        for card, tricks in board
    }


def timed(function, *arguments):
    start = process_time()
    result = function(*arguments)
    return process_time() - start, result


def main():
    dds, four, pairs, seven, agreed = [], [], [], [], 0
    for seed in range(DEALS):
        round_ = Game.new(4, seed).round
        seconds, board = timed(solve_board, for_dds(round_))
        dds.append(seconds)
        four.append(timed(solve, round_, {0})[0])
        seconds, values = timed(solve, round_, {0, 2})
        pairs.append(seconds)
        agreed += {str(card): tricks for card, tricks in values.items()} == dds_values(board)
        seven.append(timed(solve, Game.new(7, seed).round, {0})[0])
    print("| Every lead, seven cards | Median | 9 in 10 within | Worst |\n|---|---|---|---|")
    for name, times in [
        ("DDS, two against two", dds),
        ("`solve`, one against three", four),
        ("`solve`, two against two", pairs),
        ("`solve`, one against six", seven),
    ]:
        figures = median(times), quantiles(times, n=10)[-1], max(times)
        print(f"| {name} |", *(f"{1000 * seconds:,.1f} ms |" for seconds in figures))
    against_dds = median(four) / median(dds)
    against_four = quantiles(seven, n=10)[-1] / median(four)
    print(f"\n- One against three: {against_dds:.1f} times the median of DDS.")
    print(f"- Two against two: the same values as DDS in {agreed} of {DEALS} deals.")
    print(
        f"- One against six: 9 deals in 10 within {against_four:.0f} times the median of "
        "one against three."
    )
