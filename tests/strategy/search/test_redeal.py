from itertools import combinations, product
from random import Random

import pytest

from tests.strategy.positions import hands_in, random_position, turn
from whist_core import PACK, Game, Suit
from whist_core.games.knockout.rules.round import suppose
from whist_core.strategy.search.parallel_deals import PLACE
from whist_core.strategy.search.redeal import RuledOut, can_deal, redeal, scattered

LANES = 1 << 14
EVERY = (1 << LANES) - 1


def share(lanes):
    return lanes.bit_count() / LANES


def test_every_redeal_could_have_led_to_the_same_view():
    shown_out = 0
    for seed in range(150):
        round_ = random_position(seed)
        view = round_.view(round_.to_act)
        held = redeal(view, 0xFF, Random(seed))
        shown_out += any(view.shown_out)
        for lane in (0, 7):
            hands = hands_in(held, lane)
            cards = [card for hand in hands for card in hand]
            assert tuple(map(len, hands)) == view.hand_sizes
            assert set(hands[view.seat]) == set(view.hand)
            assert len(set(cards)) == len(cards) and set(cards) <= {*view.unseen, *view.hand}
            assert suppose(view, hands).tricks == view.tricks  # Replays, so checks rule 8.
    assert shown_out > 30


def test_nobody_is_dealt_the_turned_card():
    view = Game.new(7, 1).view(0)
    assert not any(hand[PLACE[view.turned]] for hand in redeal(view, EVERY, Random(1)))


def test_before_any_play_each_unseen_card_is_as_likely_as_another():
    view = Game.new(4, 1).view(0)
    held = redeal(view, EVERY, Random(1))
    for card in view.unseen:
        assert [share(hand[PLACE[card]]) for hand in held[1:]] == pytest.approx(
            [7 / 44] * 3, abs=0.015
        )


def test_cards_that_one_seat_cannot_hold_are_likelier_elsewhere_by_the_exact_amount():
    view = turn(
        ["AH 2C 3C 4C 5C 6C 7C", "2D 3D 4D 5D 6D 7D 8D", "2H 2S 3S 4S 5S 6S 7S"], "AH 2D 2H"
    )
    held = redeal(view, EVERY, Random(1))
    # Seat 1 has six of the 32 cards that are not hearts; seat 2 has six of the 37 left after that.
    for card in view.unseen:
        first = 0 if card.suit is Suit.HEARTS else 6 / 32
        shares = [share(hand[PLACE[card]]) for hand in held[1:]]
        assert shares == pytest.approx([first, (1 - first) * 6 / 37], abs=0.015)


def test_cards_ruled_out_in_some_lanes_lie_as_they_do_when_misfits_are_rejected():
    cards, piles, half = PACK[:12], [(2, frozenset()), (3, frozenset())], (1 << LANES // 2) - 1
    outs = frozenset(cards[4:]), frozenset(cards[:2] + cards[9:])
    ruled_out = {0: RuledOut(outs[0], half), 1: RuledOut(outs[1], EVERY)}
    held = scattered(cards, piles, EVERY, Random(1), ruled_out)
    for lanes, first_out in (half, outs[0]), (EVERY ^ half, frozenset()):
        fitting = [
            (first, second)
            for first, second in product(combinations(cards, 2), combinations(cards, 3))
            if first_out.isdisjoint(first) and outs[1].union(first).isdisjoint(second)
        ]
        for pile, card in product((0, 1), cards):
            exact = sum(card in deal[pile] for deal in fitting) / len(fitting)
            found = 2 * share(held[pile][PLACE[card]] & lanes)
            assert found == pytest.approx(exact, abs=0.025 if exact else 0)


def test_two_piles_that_need_the_same_cards_cannot_be_dealt():
    cards, piles = PACK[:6], [(2, frozenset())] * 2
    for spare, fits in (3, False), (4, True):
        out = RuledOut(frozenset(cards[spare:]), 1)
        assert can_deal(cards, piles, {0: out, 1: out}) == fits
