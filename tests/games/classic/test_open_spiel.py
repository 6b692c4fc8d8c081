"""Classic Whist's tricks are those of OpenSpiel's bridge, where the declarer is our dealer."""

from random import Random

from tests.peers import peer
from whist_core import Card, ClassicWhist, Suit

SUITS = [Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES]
PASS, ONE_CLUB = 52, 55


def action(card):
    return 4 * (card.rank - 2) + SUITS.index(card.suit)


def card_of(action):
    return Card(2 + action // 4, SUITS[action % 4])


def test_random_deals_have_the_same_legal_cards_and_tricks():
    bridge = peer("pyspiel").load_game("bridge", {"use_double_dummy_result": False})
    for seed in range(200):
        rng, state = Random(seed), bridge.new_initial_state()
        round_ = ClassicWhist.new(seed=seed, dealer=seed % 4).round
        dealer = round_.deal.dealer
        cards = [action(hand[place]) for place in range(13) for hand in round_.hands]
        auction = [*[PASS] * dealer, ONE_CLUB + SUITS.index(round_.trumps), *[PASS] * 3]
        for step in (*cards, *auction):
            state.apply_action(step)
        while round_.to_act is not None:
            # The declarer plays the dummy's cards too.
            dummy = round_.to_act == (dealer + 2) % 4
            assert state.current_player() == (dealer if dummy else round_.to_act)
            assert set(map(card_of, state.legal_actions())) == set(round_.legal_moves())
            card = rng.choice(round_.legal_moves())
            state.apply_action(action(card))
            round_ = round_.play(card)
        assert state.is_terminal()
        assert f"Declarer tricks won: {round_.side_tricks[dealer % 2]}\n" in str(state)
