from random import Random

import pytest

from whist_core import Rules
from whist_core.rules.knockout.outcome import settle
from whist_core.strategy import player
from whist_core.strategy.players.tournament import play_game
from whist_core.strategy.search.round_value import CALLER_WORTH, DOG_WORTH, round_value


@pytest.mark.parametrize("dogs_life", ["shared", "each", "none"])
def test_a_share_follows_the_outcome_that_the_rules_give(dogs_life):
    rules, rng = Rules(dogs_life), Random(1)
    for seed in range(15):
        game = play_game([player("random", seed)] * rng.randint(2, 7), seed, rules)
        for round_ in game.rounds:
            outcome, seats = settle(round_, rules), range(len(round_.hands))
            call = (CALLER_WORTH.get(round_.deal.size - 1, 1) - 1) / len(outcome.callers)
            worths = [
                (seat in outcome.survivors)
                + call * (seat in outcome.callers)
                + DOG_WORTH * (seat in outcome.new_dogs)
                for seat in seats
            ]
            earlier = rng.choice(round_.history())
            rest = round_.tricks[len(earlier.tricks) :]
            tricks = [[int(trick.winner == seat) for seat in seats] for trick in rest]
            for seat, won in enumerate(round_.tricks_won):
                expected = worths[seat] / sum(worths), min(won, 1), won
                assert round_value(earlier.view(seat), tricks, 1) == pytest.approx(expected)
