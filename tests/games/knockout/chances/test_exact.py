from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import comb, prod, sqrt

import pytest

from whist_core import PACK, Game, Suit
from whist_core.games.knockout.chances import exact, trials
from whist_core.teaching.intervals import Count, add


def simulated(trial, setting, deals):
    counts = {}
    for seed in range(deals):
        add(counts, trial(setting, seed))
    (count,) = counts.values()
    return count


def agrees(count, chance):
    return abs(count.rate - chance) < 3.5 * sqrt(chance * (1 - chance) / count.trials)


@pytest.mark.parametrize("cards", [2, 3])
def test_no_trump_matches_a_list_of_every_hand(cards):
    turned, *pack = PACK
    hands = Counter(all(c.suit != turned.suit for c in hand) for hand in combinations(pack, cards))
    assert exact.no_trump(str(cards)).chance == Fraction(hands[True], hands.total())


@pytest.mark.parametrize("cards", range(2, 8))
def test_no_trump_is_the_product_that_its_working_shows(cards):
    chance, working = exact.no_trump(str(cards))
    assert prod(map(Fraction, working[-1].split(" = ")[0].split(" × "))) == chance


@cache
def nobody_trumps(opponents, hearts=12, spades=12, others=26):
    """Deals one hand after another, by the number of each kind of card in it."""
    if not opponents:
        return Fraction(1)
    ways = sum(
        comb(hearts, h)
        * comb(spades, s)
        * comb(others, 7 - h - s)
        * nobody_trumps(opponents - 1, hearts - h, spades - s, others - (7 - h - s))
        for h in range(min(7, hearts) + 1)
        for s in range(min(7 - h, spades) + 1)
        if (h or not s) and 7 - h - s <= others
    )
    return Fraction(ways, comb(hearts + spades + others, 7))


@pytest.mark.parametrize("players", range(2, 8))
def test_ace_trumped_matches_a_count_made_hand_by_hand(players):
    assert exact.ace_trumped(str(players)).chance == 1 - nobody_trumps(players - 1)


@pytest.mark.parametrize("players", range(3, 8))
def test_the_sum_shown_for_the_ace_comes_to_its_answer(players):
    chance, working = exact.ace_trumped(str(players))
    terms = working[-1].split(" ≈ ")[0].replace("%", "").replace("− ", "-").replace("+ ", "")
    assert sum(map(float, terms.split())) == pytest.approx(100 * chance, abs=0.02)


@pytest.mark.parametrize(
    ("name", "setting"),
    [("no_trump", "7"), ("no_trump", "2"), ("ace_trumped", "2"), ("ace_trumped", "7")],
)
def test_a_simulation_agrees_with_the_exact_count(name, setting):
    count = simulated(getattr(trials, name), setting, 2000)
    assert agrees(count, getattr(exact, name)(setting).chance)


def test_real_games_deal_no_trump_as_often_as_counted():
    games = [Game.new(2, seed) for seed in range(3000)]
    assert {game.trumps for game in games} == set(Suit)
    hits = sum(all(card.suit != game.trumps for card in game.hands[0]) for game in games)
    assert agrees(Count(hits, len(games)), exact.no_trump("7").chance)


@pytest.mark.parametrize(("trials", "chance"), [(30, 0.13), (100, 0.27), (1000, 0.13)])
def test_about_19_intervals_in_20_hold_the_true_chance(trials, chance):
    intervals = {hits: Count(hits, trials).interval for hits in range(trials + 1)}
    held = sum(
        comb(trials, hits) * chance**hits * (1 - chance) ** (trials - hits)
        for hits, (low, high) in intervals.items()
        if low <= chance <= high
    )
    assert held == pytest.approx(0.95, abs=0.025)


@pytest.mark.parametrize("deals", [10, 100, 1000])
def test_an_exact_chance_falls_outside_the_interval_about_one_time_in_twenty(deals):
    chances = [
        float(count(str(n)).chance)
        for count in (exact.no_trump, exact.ace_trumped)
        for n in range(2, 8)
    ]
    intervals = [Count(hits, deals).interval for hits in range(deals + 1)]
    for chance in chances:
        missed = sum(
            comb(deals, hits) * chance**hits * (1 - chance) ** (deals - hits)
            for hits, (low, high) in enumerate(intervals)
            if not low <= chance <= high
        )
        assert 0.01 < missed < 0.1


def test_four_times_the_trials_halves_the_interval_and_a_hundred_times_gives_a_tenth():
    def width(trials):
        low, high = Count(13 * trials // 100, trials).interval
        return high - low

    assert width(100) / width(400) == pytest.approx(2, rel=0.02)
    assert width(100) / width(10_000) == pytest.approx(10, rel=0.02)
