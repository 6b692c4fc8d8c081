"""The shipped counts are the engine's, and they bear out what the lessons say."""

import json
from math import sqrt

import pytest

from tests.games.knockout.chances.long_run_games import FIRST_GAMES, play
from whist_core.games.knockout.chances import long_runs, trials
from whist_core.games.knockout.chances.long_runs import GAMES, long_run
from whist_core.rules.cards import RANK_INDEXES
from whist_core.teaching.intervals import Count

STALE = "Run `python -m tests.games.knockout.chances.long_run_games`."


def rates(trial, setting="4"):
    return {what: count.rate for what, count in long_run(trial, setting).items()}


def by_table_size(trial):
    sizes = "34567" if trial == "dog_returns" else "234567"
    return [rate for size in sizes for rate in rates(trial, size).values()]


def test_the_engine_makes_the_first_counts_again_exactly():
    assert json.loads(json.dumps(play(range(FIRST_GAMES)))) == long_runs.stored()["first"], STALE


def test_fresh_games_agree_with_the_shipped_totals():
    for name, counts in play(range(GAMES, GAMES + 60)).items():
        for what, fresh in counts.items():
            rate = Count(*long_runs.stored()["all"][name][what]).rate
            spread = sqrt(fresh.trials * rate * (1 - rate))
            assert abs(fresh.hits - rate * fresh.trials) <= 4 * spread + 2, (name, what, STALE)


@pytest.mark.parametrize("players", "234567")
def test_every_game_has_one_winner(players):
    seats = long_run("seat_wins", players).values()
    assert sum(count.hits for count in seats) == GAMES
    assert {count.trials for count in seats} == {GAMES}


def test_every_trick_has_one_winner_counted_by_rank_and_by_place():
    places = long_run("places")
    assert sum(count.hits for count in long_run("ranks").values()) == 7 * GAMES
    assert sum(places[f"wins {place}"].hits for place in trials.PLACES[:4]) == 7 * GAMES


def test_calling_the_longest_suit_wins_most_tricks():
    won = rates("calls")
    assert won["most"] > won["highest"] + 0.1 > won["fewest"] + 0.1


def test_high_cards_win_more_and_a_trump_more_than_its_rank_in_another_suit():
    won = rates("ranks")
    assert all(won[f"trump {rank}"] > won[f"plain {rank}"] for rank in RANK_INDEXES)
    for kind in ("trump", "plain"):
        rising = [won[f"{kind} {rank}"] for rank in (2, 8, 10, 11, 12, 13, 14)]
        assert rising == sorted(rising)
    assert won["plain 13"] > won["trump 2"] > won["plain 9"]
    assert [card for card, rate in won.items() if rate == 1] == ["trump 14"]


def test_trumping_grows_until_trick_5_if_trumps_are_saved():
    trumped = rates("trumping")
    save, lead = ([trumped[f"{way} {n}"] for n in range(1, 8)] for way in ("save", "lead"))
    assert save[:5] == sorted(save[:5])
    assert save[4] > save[5] > save[6]
    assert min(save[3:6]) > max(*save[:3], save[6])
    assert max(lead) < 0.15
    assert lead[6] < lead[0]


def test_the_leader_wins_most_and_the_last_player_is_never_beaten():
    seen = rates("places")
    assert seen["wins 1st"] > 2 * max(seen[f"wins {place}"] for place in trials.PLACES[1:4])
    assert seen["wins 1st"] > 0.5
    assert seen["wins 4th"] > max(seen["wins 2nd"], seen["wins 3rd"])
    assert seen["beaten 4th"] == 0


def test_a_bigger_table_leaves_you_with_no_trick_more_often():
    chances = by_table_size("no_trick")
    assert chances == sorted(chances)
    assert any(chance == pytest.approx(1 / 3, abs=0.03) for chance in chances)


def test_most_dogs_do_not_come_back_least_of_all_at_a_big_table():
    chances = by_table_size("dog_returns")
    assert max(chances) < 0.5
    assert max(chances[-2:]) < min(chances[:2])


def test_with_four_players_the_first_and_last_seats_have_a_small_edge():
    seats = long_run("seat_wins")
    assert all(0.25 < seats[seat].interval[0] < 0.28 for seat in ("1st", "4th"))
    for seat in ("1st", "4th"):
        games_to_see_it = 1.96**2 * 0.25 * 0.75 / (seats[seat].rate - 0.25) ** 2
        assert games_to_see_it > 2000


def test_the_house_rule_changes_how_long_you_last_and_hardly_which_seat_wins():
    lasting, leader = rates("house_rule", "lasting"), rates("house_rule", "leader")
    assert lasting["each"] > lasting["none"] + 0.2
    assert max(leader.values()) - min(leader.values()) < 0.03
    assert rates("house_rule", "dog")["none"] == 0
