"""What holds throughout any game of Classic or German Whist."""

from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.two_sided.examples import each_game, first_rounds, lying_otherwise, played_out
from whist_core import KNOCK, PACK, IllegalMove, Suit


@each_game
@settings(max_examples=25, derandomize=True, deadline=None)
@given(seed=st.integers(), dealer=st.integers(0, 1), rng=st.randoms(use_true_random=False))
def test_rules_8_to_10_hold_at_every_turn_of_a_whole_game(kind, seed, dealer, rng):
    end = played_out(kind.new(seed=seed, dealer=dealer), Random(rng.random()))[-1]
    assert end.winner in (0, 1)
    assert end.rewound(len(end.moves)) == end
    for round_ in end.rounds:
        assert sorted(round_.moves) == sorted(PACK)
        for before, after in pairwise(round_.history()):
            hand, cards = before.hands[before.to_act], [card for _, card in before.trick]
            following = {card for card in hand if cards and card.suit is cards[0].suit}
            assert set(before.legal_moves()) == (following or set(hand))
            if not after.trick:
                plays, winner = after.tricks[-1]
                order = {cards[0].suit: 1, round_.deal.shown.suit: 2}
                worth = {seat: (order.get(card.suit, 0), card.rank) for seat, card in plays}
                assert winner == max(worth, key=worth.get)
                assert after.to_act in (winner, None)


@each_game
@pytest.mark.parametrize("move", [KNOCK, Suit.HEARTS, "knock"])
def test_there_is_no_knock_and_no_call(kind, move):
    with pytest.raises(IllegalMove, match="you must play a card"):
        kind.new(seed=1).play(move)


@each_game
def test_a_view_is_the_same_however_the_hidden_cards_lie(kind):
    moved = 0
    for round_ in list(first_rounds(kind, [1, 2]))[::5]:
        other = lying_otherwise(round_, round_.to_act, Random(1), swaps=10)
        moved += other.hands != round_.hands
        assert other.view(round_.to_act) == round_.view(round_.to_act)
    assert moved >= 10


@each_game
def test_what_a_view_works_out_of_another_hand_is_true_of_it(kind):
    voids = 0
    for round_ in first_rounds(kind, range(15)):
        view = round_.view(0)
        for seat, hand in list(enumerate(round_.hands))[1:]:
            assert set(view.known[seat]) <= set(hand) <= set(view.may_hold(seat))
            assert len(view.known[seat]) + len(view.lacking(seat)) == len(hand)
            assert not view.shown_out[seat] & {card.suit for card in hand}
            voids += bool(view.shown_out[seat])
    assert voids > 100
