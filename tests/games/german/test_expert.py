"""German Whist's expert, held to the round's own rules and to the real steady player."""

from collections import Counter
from functools import cache
from random import Random
from statistics import fmean

import pytest

from tests.games.two_sided.examples import first_rounds, in_play, played_out, second_stage
from whist_core import PACK, GermanWhist
from whist_core.games.german import hand_value, quick_steady
from whist_core.games.german import players as german_players
from whist_core.games.german.reasons import is_worth_winning
from whist_core.games.german.second_stage import SecondStage
from whist_core.strategy import player, solve
from whist_core.strategy.players.computer import Players
from whist_core.strategy.search.card_sets import BIT, WHOLE_SUIT, packed
from whist_core.strategy.search.certainties import distinct
from whist_core.strategy.search.forced_tricks import ForcedTricks

HARDEST = 249
"""Of 750 second stages, one of the two that take over 50,000 positions to solve."""
EXPERT, STEADY, PLAYERS = player("expert", 1), player("steady"), Players.of("german")


def view_of(position):
    return position.view(position.to_act)


@cache
def ending(seed, cards):
    """Between steady players, with the next trick led if the seed is odd."""
    round_ = second_stage(seed).round
    for _ in range(2 * (13 - cards) + seed % 2):
        round_ = round_.play(STEADY(view_of(round_)))
    return round_


def most_against_steady(round_, seat):
    if round_.to_act is None:
        return round_.won_by([seat])
    moves = round_.legal_moves() if round_.to_act == seat else [STEADY(view_of(round_))]
    return max(most_against_steady(round_.play(move), seat) for move in moves)


def test_the_searches_steady_player_is_the_real_one():
    for round_ in first_rounds(GermanWhist, range(25)):
        view = view_of(round_)
        hand, trumps = packed(view.hand), WHOLE_SUIT[view.trumps]
        if view.best:
            tries = not view.stock or is_worth_winning(view)
            card = quick_steady.reply(hand, BIT[view.best], trumps, tries)
            won = round_.play(STEADY(view)).tricks[-1].winner == view.seat
            assert quick_steady.beats(card, BIT[view.best], trumps) == won
        elif not view.stock:
            card = quick_steady.long_lead(hand, packed(view.outstanding), trumps)
        else:
            continue
        assert card == BIT[STEADY(view)]


def test_there_is_a_weight_for_every_feature_at_every_size_of_stock():
    assert len(hand_value.WEIGHTS) == hand_value.weights_index(26) + 1
    for weights in hand_value.WEIGHTS:
        assert len(weights["trumps"]) == len(weights["plain"]) == len(hand_value.features(0, 0, 0))


def test_the_value_of_a_hand_foretells_its_tricks_better_than_an_even_share():
    errors, spreads = [], []
    for seed in range(30):
        start, end = ending(2 * seed, 13), ending(2 * seed, 0)
        value = hand_value.HandValue(WHOLE_SUIT[start.trumps], 0)
        tricks = value.tricks(*map(packed, start.hands), 0, start.to_act == 0)
        errors.append(abs(tricks - end.won_by([0])))
        spreads.append(abs(6.5 - end.won_by([0])))
    assert fmean(errors) < 0.7 * fmean(spreads)


@pytest.mark.parametrize(("face_up", "card"), [("AS", "10D"), ("2H", "2D")])
def test_a_trick_is_won_cheaply_for_the_ace_of_trumps_and_lost_for_a_two(face_up, card):
    hand = "KD 10D 2D KS 9S 4S QH 8H 5H AC 9C 6C"
    assert str(EXPERT(in_play("german", "8D", hand, "spades", stock=face_up).round.view(0))) == card


def test_every_position_of_a_short_deal_has_a_worth_for_each_distinct_card():
    for cards in (1, 4):
        start = GermanWhist.kind.dealt(Random(cards).sample(PACK, 52), 0, cards)
        for view in map(view_of, played_out(start, Random(1))[:-1]):
            assert list(PLAYERS.worths(view, 1)) == distinct(view)
            assert EXPERT(view) in view.legal_moves()


def test_second_stage_worths_are_the_solvers_tricks():
    for round_ in (ending(seed, 6) for seed in range(12)):
        seat, worths = round_.to_act, PLAYERS.worths(view_of(round_), 1)
        solved = solve(round_, {seat})
        assert worths == {card: solved[card] - round_.won_by([seat]) for card in worths}


def test_the_beam_finds_the_most_that_can_be_won_from_a_steady_player():
    for round_ in (ending(seed, 4) for seed in range(20)):
        seat, stage = round_.to_act, SecondStage(view_of(round_))
        for card in round_.legal_moves():
            most = most_against_steady(round_.play(card), seat)
            assert stage.hoped_tricks(card) == most - round_.won_by([seat])


def test_a_sure_win_is_never_risked_and_a_lost_game_is_played_for_a_slip():
    met = Counter()
    for round_ in (ending(seed, 8) for seed in range(30)):
        seat = round_.to_act
        sure = solve(round_, {seat})
        if max(sure.values()) >= 7:
            met["sure"] += 1
            assert sure[EXPERT(view_of(round_))] == max(sure.values())
            continue
        while round_.to_act is not None:
            round_ = round_.play((EXPERT if round_.to_act == seat else STEADY)(view_of(round_)))
        met["saved"] += round_.won_by([seat]) >= 7
    assert met["sure"] >= 10 and met["saved"] >= 1


@pytest.fixture
def positions(monkeypatch):
    """Counts the positions that any solver meets."""
    met, real = Counter(), ForcedTricks._trick

    def counted(self, leader, held, shape, left, need):
        met["all"] += 0 < need <= left
        return real(self, leader, held, shape, left, need)

    monkeypatch.setattr(ForcedTricks, "_trick", counted)
    return met


def test_the_second_stage_is_solved_within_a_limit_on_positions(positions, monkeypatch):
    monkeypatch.setattr(german_players, "MOST_POSITIONS", 5000)
    view = view_of(second_stage(HARDEST))
    assert EXPERT(view) in view.legal_moves()
    assert positions["all"] == 5001
    assert list(PLAYERS.worths(view, 1)) == distinct(view)


@pytest.mark.parametrize("allowed", [0, 30])
def test_past_the_limit_the_expert_still_plays_better_than_chance(monkeypatch, allowed):
    views = [view_of(ending(2 * seed, 8)) for seed in range(20)]
    exact = [PLAYERS.worths(view, 1) for view in views]
    monkeypatch.setattr(german_players, "MOST_POSITIONS", allowed)
    won = sum(each[EXPERT(view)] for view, each in zip(views, exact, strict=True))
    assert won > sum(fmean(each.values()) for each in exact)


def test_a_long_solve_is_told_from_a_short_one_in_few_positions(positions):
    assert PLAYERS.is_slow(view_of(second_stage(HARDEST)))
    assert positions["all"] <= german_players.QUICK_POSITIONS + 1
    assert not PLAYERS.is_slow(view_of(ending(HARDEST, 5)))
    assert not PLAYERS.is_slow(GermanWhist.new(seed=HARDEST).view(0))
