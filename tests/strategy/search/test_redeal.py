from random import Random

import pytest

from tests.strategy.positions import hands_in, random_position, turn
from whist_core import PACK, Game, Round, Suit
from whist_core.games.knockout.rules.deal import Deal
from whist_core.games.knockout.rules.round import suppose
from whist_core.games.knockout.search.forecast import believable
from whist_core.strategy.search.parallel_deals import PLACE
from whist_core.strategy.search.redeal import redeal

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


def test_a_caller_is_believed_to_hold_the_suit_called_but_not_for_certain():
    deal = Deal(Round.from_hands(["2C", "9H"]).hands, dealer=1, caller=1)
    view, rng = Round.start(deal).play("hearts").view(0), Random(1)
    held = redeal(view, EVERY, rng)
    counted = believable(view, held, EVERY, rng)
    hearts = sum((held[1][PLACE[card]] & counted).bit_count() for card in PACK[13:26])
    assert hearts / counted.bit_count() == pytest.approx(13 / (13 + 38 / 8), abs=0.03)
