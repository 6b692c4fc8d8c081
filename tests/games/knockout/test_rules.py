"""Each numbered rule of docs/rules.md, by its number."""

import re
from dataclasses import replace
from functools import reduce
from pathlib import Path

import pytest

from tests.strategy.positions import played_out
from whist_core import KNOCK, PACK, Game, IllegalMove, Round, Rules, Suit, WhistError
from whist_core.games.knockout.rules.house import first_lives
from whist_core.games.knockout.rules.outcome import settle
from whist_core.rules.chance import chance, cut


def played(hands, moves, trumps="spades", leader=0, dogs=()):
    return reduce(Round.play, moves.split(), Round.from_hands(hands, trumps, leader, dogs))


def moves(position):
    return [str(move) for move in position.legal_moves()]


def game_from(hands, plays, dogs_life="none", dogs=(), lives=None, seed=1):
    """A game whose current round has these hands, played this far."""
    rules, start = Rules(dogs_life), Round.from_hands(hands, "spades", 0, dogs)
    lives = first_lives(rules, len(hands)) if lives is None else frozenset(lives)
    start = Round.start(replace(start.deal, lives=lives), start.trumps)
    return reduce(Game.play, plays.split(), replace(Game.new(len(hands), seed, rules), round=start))


def sizes(game):
    return [len(hand) for hand in game.hands]


# Seat 0 wins two tricks, seat 1 the third, and seats 2 and 3 none.
TWO_ONE_NONE_NONE = (
    ["AH KH 2D", "2H 3H AD", "4H 5H 3D", "6H 7H 4D"],
    "AH 2H 4H 6H KH 3H 5H 7H 2D AD 3D 4D",
)


def test_every_rule_in_the_docs_has_a_test():
    docs = (Path(__file__).parents[3] / "docs" / "rules.md").read_text(encoding="utf-8")
    tested = {int(number) for number in re.findall(r"test_rule_(\d+)_", " ".join(globals()))}
    assert tested == {int(number) for number in re.findall(r"^(\d+)\. ", docs, re.MULTILINE)}


def test_rule_1_the_pack_has_52_cards_with_ace_high():
    assert len(set(PACK)) == 52
    assert played(["KH", "AH", "2H"], "KH AH 2H").tricks_won == (0, 1, 0)


@pytest.mark.parametrize("players", [0, 1, 8])
def test_rule_1_a_table_has_two_to_seven_players(players):
    with pytest.raises(WhistError, match="2 to 7"):
        Game.new(players)


@pytest.mark.parametrize(("dealer", "leader"), [(0, 1), (2, 3), (3, 0), (None, 0)])
def test_rule_2_any_seat_may_deal_and_left_is_the_next_seat_up(dealer, leader):
    assert Game.new(4, seed=1, dealer=dealer).to_act == leader


def test_rule_3_hands_start_at_seven_and_shrink_by_one():
    rounds = played_out(Game.new(4, seed=7)).rounds
    assert len(rounds) > 3
    assert [round_.deal.size for round_ in rounds] == [7, 6, 5, 4, 3, 2, 1][: len(rounds)]


def test_rule_4_the_turned_card_sets_trumps_and_stays_out():
    game = Game.new(7, seed=3)
    turned = game.round.deal.turned
    assert game.trumps is turned.suit
    assert all(turned not in hand for hand in game.hands)


def test_rule_5_most_tricks_sees_the_new_hand_then_calls_any_suit():
    game = game_from(*TWO_ONE_NONE_NONE)
    assert (game.to_act, game.trumps, len(game.view(0).hand)) == (0, None, 2)
    assert moves(game) == ["spades", "hearts", "diamonds", "clubs"]
    assert game.play("clubs").trumps is Suit.CLUBS


def test_rule_6_players_tied_for_most_tricks_cut():
    games = [game_from(["AH 2D", "2H AD"], "AH 2H 2D AD", seed=seed) for seed in range(12)]
    for game in games:
        last_draw = game.outcomes[-1].call_cut[-1]
        assert game.to_act == max(last_draw, key=lambda drawn: drawn[1].rank)[0]
    assert {game.to_act for game in games} == {0, 1}


def test_rule_6_only_those_level_on_the_highest_rank_cut_again():
    cuts = (cut(range(5), chance(seed))[1] for seed in range(100))
    first, second, *_ = next(draws for draws in cuts if len(draws) > 1)
    top = max(card.rank for _, card in first)
    assert [seat for seat, _ in second] == [seat for seat, card in first if card.rank == top]


def test_rule_7_the_leader_may_lead_anything():
    assert moves(played(["AS 2H", "KS 3H"], "")) == ["AS", "2H"]


def test_rule_7_the_lead_skips_seats_that_hold_no_cards():
    game = game_from(["AH KH 2D", "4H 5H 3D", "2H 3H AD"], "AH 4H 2H KH 5H 3H 2D 3D AD")
    assert (game.dealer, game.play("hearts").to_act) == (0, 2)


def test_rule_8_you_must_follow_suit_but_need_not_try_to_win():
    assert moves(played(["7H 2C 3C", "4H KH AS"], "7H")) == ["4H", "KH"]


def test_rule_8_with_none_of_the_suit_you_may_trump_or_not():
    assert moves(played(["7H 2C", "AS 9D"], "7H")) == ["AS", "9D"]


@pytest.mark.parametrize(
    ("trick", "winner"),
    [("AH 2S KH", 1), ("AH 2S 3S", 2), ("2H AC AD", 0), ("5H 9H 7H", 1), ("2S AH AD", 0)],
)
def test_rule_9_the_highest_trump_wins_or_else_the_highest_of_the_suit_led(trick, winner):
    assert played(trick.split(), trick).tricks_won[winner] == 1


def test_rule_10_the_winner_puts_the_trick_aside_and_leads():
    round_ = played(["2H 3C", "AH 4C"], "2H AH")
    assert (round_.to_act, sizes(round_)) == (1, [1, 1])


def test_rule_10_every_trick_is_played_even_by_one_player_alone():
    round_ = played(["2H 3C 4C", "AH"], "2H AH 3C", dogs=[1])
    assert round_.to_act == 0
    assert round_.play("4C").tricks_won == (2, 1)


def test_rule_11_no_trick_is_a_knockout():
    game = game_from(*TWO_ONE_NONE_NONE)
    assert (game.outcomes[-1].knocked_out, sizes(game)) == ((2, 3), [2, 2, 0, 0])


def test_rule_12_a_player_just_knocked_out_still_deals_then_leaves():
    game = game_from(["2H 3H 4H", "AH KH 2D", "5H 6H AD"], "2H AH 5H KH 6H 3H 2D AD 4H")
    assert (game.dealer, sizes(game)) == (0, [0, 2, 2])
    assert settle(played_out(game).rounds[1], game.rules).next_dealer == 1


def test_rule_13_the_last_player_left_wins_in_any_round():
    game = game_from(["AH KH", "2H 3H"], "AH 2H KH 3H")
    assert (game.winner, game.to_act, game.legal_moves()) == (0, None, ())


def test_rule_14_a_dog_is_dealt_one_card():
    game = game_from(*TWO_ONE_NONE_NONE, dogs_life="shared")
    assert (game.dogs, sizes(game)) == ({2, 3}, [2, 2, 1, 1])


def test_rule_15_a_dog_plays_or_knocks_and_keeps_its_card():
    round_ = played(["AH 2C", "KD"], "AH", dogs=[1])
    assert moves(round_) == ["KD", "knock"]
    assert sizes(round_.play(KNOCK)) == [1, 1]


def test_rule_15_when_a_dog_knocks_on_lead_the_next_player_leads():
    round_ = played(["KD", "AH 2C", "3H 4C"], "knock 2C", dogs=[0])
    assert (round_.to_act, moves(round_)) == (2, ["4C"])


def test_rule_16_a_dog_may_knock_holding_the_suit_led():
    assert moves(played(["AH 2C", "KH"], "AH", dogs=[1])) == ["KH", "knock"]


def test_rule_16_a_dog_that_knocks_gets_no_second_turn():
    assert played(["AS", "AH 2C", "3H 4C"], "knock AH 3H", dogs=[0]).tricks_won == (0, 1, 0)


def test_rule_16_a_dog_may_not_knock_in_the_last_trick():
    with pytest.raises(IllegalMove, match="cannot knock in the last trick"):
        played(["AH 2C", "KH"], "AH knock 2C knock", dogs=[1])


def test_rule_17_a_winning_dog_passes_the_lead_left_and_takes_no_more_turns():
    round_ = played(["2H 3C", "AH", "", "4H 5C"], "2H AH 4H", dogs=[1])
    assert round_.to_act == 3
    assert round_.play("5C").play("3C").to_act is None


def test_rule_18_a_dog_with_a_trick_comes_back_and_one_without_is_out():
    game = game_from(["2H 3C 4C", "AH", "KH"], "2H AH KH 3C 4C", "shared", dogs=[1, 2], lives=[])
    assert (game.dogs, sizes(game)) == (set(), [2, 2, 0])


def test_rule_19_a_dogs_trick_counts_towards_the_call():
    game = game_from(["2H 3C", "AH"], "2H AH 3C", "single", dogs=[1], lives=[])
    assert game.outcomes[-1].callers == (0, 1)


def test_rule_19_one_player_and_one_dog_play_on():
    game = game_from(["AH KH", "2H 3H"], "AH 2H KH 3H", "single")
    assert (game.winner, game.dogs) == (None, {1})


def test_rule_19_no_dogs_life_follows_the_one_card_round():
    assert game_from(["AH", "2H", "3H"], "AH 2H 3H", "each").winner == 0


def test_a_shared_dogs_life_is_gone_after_its_round():
    assert game_from(*TWO_ONE_NONE_NONE, "shared").round.deal.lives == set()


def test_a_dogs_life_waits_until_somebody_needs_it():
    hands, plays = ["AH 2D 2C", "2H AD 3C", "3H 3D AC"], "AH 2H 3H 2D AD 3D 3C AC 2C"
    assert game_from(hands, plays, "shared").round.deal.lives == {0, 1, 2}


def test_those_first_together_cut_for_a_single_dogs_life():
    games = [game_from(*TWO_ONE_NONE_NONE, "single", seed=seed) for seed in range(12)]
    fates = {(game.outcomes[-1].new_dogs, game.outcomes[-1].knocked_out) for game in games}
    assert fates == {((2,), (3,)), ((3,), (2,))}


def test_under_each_a_player_has_one_dogs_life_of_their_own():
    game = game_from(*TWO_ONE_NONE_NONE, "each", lives=[0, 1, 3])
    assert (game.dogs, game.outcomes[-1].knocked_out, game.round.deal.lives) == ({3}, (2,), {0, 1})


@pytest.mark.parametrize("dogs_life", ["shared", "each", "none"])
def test_two_players_get_a_dogs_life_only_under_single(dogs_life):
    assert game_from(["AH KH", "2H 3H"], "AH 2H KH 3H", dogs_life).winner == 0
