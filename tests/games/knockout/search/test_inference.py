from random import Random
from statistics import fmean

import pytest

from tests.strategy.positions import hands_in, play_game, random_position, turn
from whist_core import PACK, Round, Suit
from whist_core.games.knockout.rules.deal import Deal
from whist_core.games.knockout.rules.round import suppose
from whist_core.games.knockout.search.forecast import forecast
from whist_core.games.knockout.search.inference import PRIOR, likely_deals, read
from whist_core.strategy import player
from whist_core.strategy.search.parallel_deals import PLACE

steady = player("steady")


def positions(name, games):
    for seed in range(games):
        for round_ in play_game([player(name, seed)] * 4, seed).rounds:
            yield from round_.history()[:-1]


def readings(name):
    """With the true hand, for each hidden seat that has played three times."""
    for position in list(positions(name, 8))[::3]:
        view = position.view(position.to_act)
        for seat, hand in enumerate(position.hands):
            if hand and seat != view.seat and len(view.tricks) >= 3:
                yield read(view, seat), hand


def test_a_steady_player_never_holds_a_card_that_is_ruled_out_and_gains_trust():
    found = list(readings("steady"))
    assert all(reading.trust and reading.ruled_out.isdisjoint(hand) for reading, hand in found)
    assert fmean(len(reading.ruled_out) for reading, _ in found) > 5
    assert fmean(reading.trust for reading, _ in found) > PRIOR


def test_a_random_player_loses_trust():
    assert fmean(reading.trust for reading, _ in readings("random")) < 0.6


def test_a_plain_lead_denies_trumps_until_one_is_played():
    hands = ["QH 2S 3C", "2H 2C 4C"]
    trumps = {card for card in PACK if card.suit is Suit.SPADES}
    assert trumps < read(turn(hands, "QH"), 0).ruled_out
    assert read(turn(hands, "QH 2H 2S"), 0).trust == 0


def test_a_trusted_seat_would_have_played_and_called_as_it_did_with_the_cards_it_is_dealt():
    calls = knocks = 0
    for number, position in enumerate(list(positions("steady", 6))[::5]):
        view = position.view(position.to_act)
        held, trusted, counted = likely_deals(view, 8, Random(number))
        for lane in (lane for lane in (0, 7) if counted >> lane & 1 and not view.calling):
            supposed = suppose(view, hands_in(held, lane))
            for before, move in zip(supposed.history(), supposed.moves, strict=False):
                if trusted[before.to_act] >> lane & 1:
                    assert steady(before.view(before.to_act)) == move
                    calls, knocks = calls + before.calling, knocks + (move == "knock")
    assert calls > 20 and knocks


def test_whatever_was_played_every_lane_is_a_deal_that_could_have_led_to_the_view():
    for seed in range(100):
        position = random_position(seed)
        view = position.view(position.to_act)
        hands = hands_in(likely_deals(view, 8, Random(seed)).held, 3)
        assert tuple(map(len, hands)) == view.hand_sizes
        assert suppose(view, hands).tricks == view.tricks


def test_a_caller_is_believed_to_hold_the_suit_called_but_not_for_certain():
    deal = Deal(Round.from_hands(["2C", "9H"]).hands, dealer=1, caller=1)
    held, _, counted = likely_deals(Round.start(deal).play("hearts").view(0), 1 << 14, Random(1))
    hearts = sum((held[1][PLACE[card]] & counted).bit_count() for card in PACK[13:26])
    at_random = (1 - PRIOR) / 4
    expected = 13 * (PRIOR + at_random) / (13 * PRIOR + 51 * at_random)
    assert hearts / counted.bit_count() == pytest.approx(expected, abs=0.02)


def test_the_chance_of_another_trick_comes_true_about_as_often_as_it_says():
    low, high = [], []
    for seed in range(25):
        for round_ in play_game([steady] * 4, seed).rounds:
            for position in round_.history()[:-1]:
                view = position.view(position.to_act)
                if len(view.hand) == 1 and not view.calling and not view.trick and not view.dogs:
                    [seen] = forecast(view, seed).values()
                    came_true = round_.tricks[-1].winner == view.seat
                    (high if seen.another > 0.5 else low).append(came_true - seen.another)
    assert abs(fmean(low)) < 0.15 and abs(fmean(high)) < 0.15
