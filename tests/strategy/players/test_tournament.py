import sys
from contextlib import suppress
from random import Random

import pytest

from tests.strategy.positions import play_game
from whist_core import Game, Rules, WhistError
from whist_core.strategy import player, tournament
from whist_core.strategy.players.confidence import gain, interval, wilson
from whist_core.strategy.players.steady import steady
from whist_core.strategy.players.tournament import EntrantGames, PlayerError


def first_move(view):
    return view.legal_moves()[0]


@pytest.mark.parametrize("players", [2, 4, 7])
def test_a_player_against_itself_wins_each_deal_from_exactly_one_seat(players):
    result = tournament("steady", players=players, games=5 * players)
    assert (result.games, result.wins, result.rate) == (5 * players, 5, 1 / players)


def test_games_are_rounded_up_to_whole_deals():
    assert tournament(first_move, players=3, games=4).games == 6


def test_each_row_is_a_game_that_the_engine_plays_to_the_same_end():
    result = tournament(first_move, players=3, games=30)
    assert [(row["deal"], row["seat"]) for row in result.rows] == [divmod(n, 3) for n in range(30)]
    assert sum(row["won"] for row in result.rows) == result.wins > 0
    for row in result.rows:
        game, seat = Game.new(3, seed=row["seed"]), row["seat"]
        while game.to_act is not None:
            game = game.play(
                (first_move if game.to_act == seat else steady)(game.view(game.to_act))
            )
        assert row["won"] == (game.winner == seat)
        assert row["rounds"] == sum(bool(round_.deal.hands[seat]) for round_ in game.rounds)


def test_a_seed_repeats_a_tournament_and_another_changes_the_deals():
    def hands(seed):
        seen = []
        tournament(lambda view: seen.append(view.hand) or steady(view), "random", 2, 2, seed)
        return seen

    assert hands(1) == hands(1) != hands(2)


def test_a_match_carries_on_from_an_interrupted_move_as_if_nothing_had_happened():
    rng, match = Random(1), EntrantGames(first_move, "random", 4, 100_000, 0)

    def ask(player, view):
        if rng.random() < 0.2:
            raise KeyboardInterrupt
        return player(view)

    while match.deals_played < 5:
        with suppress(KeyboardInterrupt):
            match.step(ask)
    assert match.result(5) == tournament(first_move, "random", games=20)


def test_steady_beats_random_by_more_than_luck():
    assert tournament("steady", against="random", games=80).interval[0] > 0.25


def test_a_result_reads_as_a_sentence():
    assert repr(tournament("steady", games=8)).startswith("Won 2 of 8 games: 25.0% (95% interval")


@pytest.mark.parametrize(
    "chances", [(0.9, 0.1, 0.1, 0.1), (0.3, 0.3, 0.3, 0.3), (0.03, 0.03, 0.03, 0.03), "together"]
)
def test_the_interval_holds_the_true_rate_about_95_times_in_100(chances):
    rng, held, trials = Random(1), 0, 600
    true = 0.3 if chances == "together" else sum(chances) / 4
    for _ in range(trials):
        if chances == "together":
            won = [4 if rng.random() < true else 0 for _ in range(100)]
        else:
            won = [sum(rng.random() < chance for chance in chances) for _ in range(100)]
        low, high = interval(100, 4, sum(won), sum(wins * wins for wins in won))
        held += low <= true <= high
    assert 0.92 < held / trials < 0.98


@pytest.mark.parametrize("deals", [1, 5, 25, 100])
@pytest.mark.parametrize(
    "chances",
    [
        {-1: 0.3, 0: 0.4, 1: 0.3},
        {-2: 0.05, -1: 0.1, 0: 0.35, 1: 0.3, 2: 0.15, 3: 0.05},
        {0: 0.97, 1: 0.03},
        {-1: 0.02, 0: 0.94, 1: 0.03, 2: 0.01},
    ],
)
def test_the_interval_of_a_gain_holds_the_true_gain_at_least_92_times_in_100(chances, deals):
    rng, held, trials = Random(1), 0, 400
    true = sum(more * chance for more, chance in chances.items()) / 4
    for _ in range(trials):
        more = rng.choices(list(chances), list(chances.values()), k=deals)
        low, high = gain([max(m, 0) for m in more], [max(-m, 0) for m in more], 4).interval
        held += low <= true <= high
    assert held / trials >= 0.92


def test_luck_that_falls_on_both_players_does_not_hide_a_gain():
    before = [0, 3] * 50
    after = [wins + 1 for wins in before[:10]] + before[10:]
    gained = gain(after, before, 4)
    assert gained.rate == 10 / 400
    assert 0.005 < gained.interval[0] < gained.interval[1] < 0.045


def test_no_wins_in_one_deal_proves_little():
    low, high = interval(1, 4, 0, 0)
    assert low == 0 and high > 0.4


@pytest.mark.parametrize(
    ("broken", "reason"),
    [
        (lambda view: view.hand[99], "raised IndexError"),
        (lambda view: sys.exit(), "raised SystemExit"),
        (lambda view: view.unseen[0], "You do not hold"),
        (lambda view: "knock", "Only a dog may knock"),
        (lambda view: None, "Is a return missing"),
        (lambda view: 3, "returned 3, which is not one of view.legal_moves"),
        (lambda view: view.legal_moves(), "which is not one of view.legal_moves"),
    ],
)
def test_a_broken_player_is_shown_the_position_and_the_reason(broken, reason):
    with pytest.raises(PlayerError, match=reason) as caught:
        tournament(broken)
    assert isinstance(caught.value, WhistError)
    assert (caught.value.view.seat, len(caught.value.view.hand)) == (0, 7)


@pytest.mark.parametrize(
    "bad",
    [{"games": 0}, {"games": 10**6}, {"games": "9"}, {"players": 8}, {"against": 3}, {"seed": "x"}],
)
def test_bad_settings_are_refused_before_any_game(bad):
    with pytest.raises(WhistError):
        tournament(first_move, **bad)


def test_a_whole_game_is_played_under_the_rules_given():
    game = play_game([steady, player("random", 1), first_move], 3, Rules("none"))
    assert game.winner is not None
    assert game.rules == Rules("none")


def test_deals_that_are_all_lost_count_as_independent_games():
    assert interval(10, 4, 0, 0) == wilson(0, 40)
