from whist_core import Suit
from whist_core.rules.notation import parse_card, parse_hand
from whist_core.rules.trick import by_cost, cost


def test_the_smallest_trump_is_dearer_than_a_plain_ace():
    assert by_cost(parse_hand("2S AH 9S 3D"), Suit.SPADES) == parse_hand("3D AH 2S 9S")


def test_plain_cards_of_one_rank_cost_the_same():
    assert cost(parse_card("5H"), Suit.SPADES) == cost(parse_card("5C"), Suit.SPADES)


def test_cards_that_cost_the_same_go_by_their_suits_names():
    assert by_cost(parse_hand("5S 5H 4S 5C 5D"), None) == parse_hand("4S 5C 5D 5H 5S")
