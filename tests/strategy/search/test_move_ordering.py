from random import Random

from whist_core import PACK, Suit
from whist_core.rules.trick import cost, playable
from whist_core.strategy.search.card_sets import BIT, NO_CARD, WHOLE_SUIT, packed
from whist_core.strategy.search.move_ordering import MoveOrdering

CARD = {bit: card for card, bit in BIT.items()}


def test_the_solver_follows_with_every_legal_card_in_the_rules_order_of_cost():
    for seed in range(300):
        rng = Random(seed)
        hand, trumps = tuple(rng.sample(PACK, 5)), rng.choice([*Suit, None])
        led = rng.choice([*Suit])
        ordering = MoveOrdering([packed(hand)], [True], WHOLE_SUIT.get(trumps, 0))
        tried = ordering.follows(packed(hand), WHOLE_SUIT[led], packed(PACK), NO_CARD)
        costs = [cost(CARD[lowest], trumps) for lowest, _ in tried]
        assert costs == sorted(costs), seed
        assert sum(equals for _, equals in tried) == packed(playable(hand, led)), seed
