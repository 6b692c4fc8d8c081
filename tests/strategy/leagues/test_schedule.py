from collections import Counter
from itertools import combinations, islice

import pytest

from whist_core.strategy.leagues.schedule import rings, tables


@pytest.mark.parametrize(("players", "seats"), [(2, 2), (3, 3), (5, 4), (7, 7), (13, 2), (40, 4)])
def test_everyone_plays_each_deal_once_from_every_seat_and_never_meets_themself(players, seats):
    for ring in islice(rings(players, seats, seed=1), 5):
        games = tables(ring, seats)
        assert all(len(set(table)) == seats for table in games)
        for seat in range(seats):
            assert sorted(table[seat] for table in games) == list(range(players))


@pytest.mark.parametrize("players", [5, 9, 30, 40])
def test_every_pair_meets_about_equally_often(players):
    games = [table for ring in islice(rings(players, 4, 0), 100) for table in tables(ring, 4)]
    met = Counter(pair for table in games for pair in combinations(sorted(table), 2))
    even = 100 * 12 / (players - 1)
    assert all(abs(met[pair] - even) < 8 for pair in combinations(range(players), 2))
