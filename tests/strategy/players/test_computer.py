import os
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tests.strategy.positions import hands_in, play_game, random_position, turn
from whist_core import KNOCK, Game, Round, Rules, Suit, WhistError
from whist_core.games.knockout.coach.odds import forecasts, odds
from whist_core.games.knockout.rules.deal import Deal
from whist_core.games.knockout.rules.round import suppose
from whist_core.strategy import hint, player
from whist_core.strategy.players.computer import NAMES, _cached_hint
from whist_core.strategy.search.redeal import redeal

steady, expert = player("steady"), player("expert", seed=1)


def calling(hand, other):
    return Round.start(Deal(Round.from_hands([hand, other]).hands, dealer=1, caller=0)).view(0)


@pytest.mark.parametrize(
    ("hands", "moves", "expected"),
    [
        (["AH 2S 5S", "2C 3C 4C"], "", "5S"),
        (["9H KD 3C", "2C 4C 5C"], "", "KD"),
        (["8H 2C 3C", "AH 9H 2H"], "8H", "9H"),
        (["AH 2C 3C", "KH 9H 2S"], "AH", "9H"),
        (["AH 2C 3C", "KS 4S 2D"], "AH", "4S"),
        (["AS 2C 3C", "KH 4D 9C"], "AS", "4D"),
    ],
)
def test_steady_leads_its_strongest_and_follows_as_cheaply_as_it_can(hands, moves, expected):
    assert str(steady(turn(hands, moves))) == expected


def test_a_steady_dog_knocks_only_when_it_cannot_take_the_lead():
    assert steady(turn(["AH 2H", "KH"], "AH", dogs=[1])) is KNOCK
    assert str(steady(turn(["AH 2H", "KH"], "2H", dogs=[1]))) == "KH"
    assert str(steady(turn(["AH 2H", "3C"], leader=1, dogs=[1]))) == "3C"


def test_steady_calls_its_longest_suit_and_then_the_higher_total():
    assert steady(calling("2C 3C AH", "2D 3D 4D")) is Suit.CLUBS
    assert steady(calling("AC 2C 9H 8H", "2D 3D 4D 5D")) is Suit.HEARTS


def test_random_picks_each_legal_move_about_as_often():
    view = turn(["AH 2S 9C", "2C 3C 4C"])
    counts = Counter(player("random", seed)(view) for seed in range(600))
    assert set(counts) == set(view.hand)
    assert all(160 < count < 240 for count in counts.values())


def test_the_expert_draws_the_trump_before_cashing_its_ace():
    assert str(expert(turn(["AS AH", "2S 3C", "4C 5C", "6C 7C"]))) == "AS"


def test_an_expert_dog_waits_with_a_beaten_card_and_plays_a_winner():
    assert expert(turn(["AH 2H 3C", "KH"], "AH", dogs=[1])) is KNOCK
    assert str(expert(turn(["AH 2H 3C", "KH"], "2H", dogs=[1]))) == "KH"


def test_the_expert_calls_a_long_strong_suit():
    assert expert(calling("AD QD 9D 2C", "2H 3H 4H 5H")) is Suit.DIAMONDS


@pytest.mark.parametrize(("players", "dogs_life"), [(2, "single"), (3, "each"), (7, "shared")])
def test_every_player_finishes_a_game(players, dogs_life):
    seated = [player(name, seed=1) for name in reversed(NAMES)] + [steady] * 4
    assert play_game(seated[:players], 2, Rules(dogs_life)).winner is not None


def test_swapping_the_hidden_cards_changes_no_move_hint_or_odds():
    def answers(round_):
        forecasts.cache_clear()
        _cached_hint.cache_clear()
        view = round_.view(round_.to_act)
        return expert(view), hint(view), odds(view)

    swapped = 0
    for seed in range(20):
        round_ = random_position(seed, most_cards=4, most_seats=5)
        view = round_.view(round_.to_act)
        other = suppose(view, hands_in(redeal(view, 1, Random(seed)), 0))
        other = replace(
            other,
            hands=tuple(view.hand if s == view.seat else h for s, h in enumerate(other.hands)),
        )
        swapped += other.hands != round_.hands
        assert answers(other) == answers(round_)
    assert swapped > 15


@pytest.mark.parametrize("name", NAMES)
def test_the_order_in_which_a_hand_is_held_changes_nothing(name):
    for seed in range(6):
        hands = [hand[:4] for hand in Game.new(3, seed).hands]
        choose = player(name, seed)
        assert choose(turn(hands)) == choose(turn([hand[::-1] for hand in hands]))


def test_a_new_process_repeats_the_same_game_and_loads_no_other_library():
    code = (
        "import sys; before = set(sys.modules)\n"
        "from whist_core.strategy import player\n"
        "from whist_core.strategy.players.tournament import play_out\n"
        "from whist_core import Game\n"
        "players = [player(n, 1) for n in ('expert', 'random', 'steady')]\n"
        "print(play_out(Game.new(3, 5), players).moves)\n"
        "print({m.split('.')[0] for m in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    env = os.environ | {"PYTHONHASHSEED": "123"}
    printed = subprocess.check_output([sys.executable, "-c", code], env=env, encoding="utf-8")
    here = play_game([player(name, 1) for name in ("expert", "random", "steady")], 5)
    assert printed.splitlines() == [str(here.moves), "{'whist_core'}"]


def test_a_name_may_be_typed_in_any_case():
    assert player(" Expert ", seed=1) == expert


@pytest.mark.parametrize(
    ("name", "seed", "message"),
    [("best", 1, '"random", "steady" or "expert"'), (None, 1, "Choose"), ("random", "x", "seed")],
)
def test_a_bad_name_or_seed_is_refused(name, seed, message):
    with pytest.raises(WhistError, match=message):
        player(name, seed)


@pytest.mark.parametrize("ask", [expert, steady, hint, odds])
def test_asking_out_of_turn_or_without_a_view_is_refused(ask):
    game = Game.new(4, 1)
    with pytest.raises(WhistError, match="it is seat 0's turn"):
        ask(game.view(1))
    with pytest.raises(WhistError, match="one seat's view"):
        ask(game)
