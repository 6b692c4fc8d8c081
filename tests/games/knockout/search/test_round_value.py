from random import Random

import pytest

from tests.strategy.positions import after, play_game, with_lives
from whist_core import Round, Rules
from whist_core.games.knockout.rules.outcome import settle
from whist_core.games.knockout.search.round_value import CALLER_WORTH, DOG_WORTH, round_value
from whist_core.strategy import player


def test_a_caller_a_survivor_and_a_dog_share_the_next_round():
    start = Round.from_hands(["AH KH 2D", "2H 3H AD", "4H 5H 3D"])
    round_ = after(with_lives(start, {2}), "AH 2H 4H KH 3H 5H 2D AD 3D")
    shares = [round_value(round_.view(seat), [], 1).share for seat in range(3)]
    assert shares == pytest.approx([3.7 / 4.95, 1 / 4.95, 0.25 / 4.95])


@pytest.mark.parametrize("dogs_life", ["shared", "each", "none"])
def test_a_share_follows_the_outcome_that_the_rules_give(dogs_life):
    rules, rng = Rules(dogs_life), Random(1)
    for seed in range(15):
        game = play_game([player("random", seed)] * rng.randint(2, 7), seed, rules)
        for round_ in game.rounds:
            outcome, seats = settle(round_, rules), range(len(round_.hands))
            call = (CALLER_WORTH.get(round_.deal.size - 1, 1) - 1) / len(outcome.callers)
            worths = [
                (1 if seat in outcome.survivors else 0)
                + (call if seat in outcome.callers else 0)
                + (DOG_WORTH if seat in outcome.new_dogs else 0)
                for seat in seats
            ]
            earlier = rng.choice(round_.history())
            rest = round_.tricks[len(earlier.tricks) :]
            tricks = [[int(trick.winner == seat) for seat in seats] for trick in rest]
            for seat, won in enumerate(round_.tricks_won):
                another = int(won > earlier.tricks_won[seat])
                expected = worths[seat] / sum(worths), min(won, 1), won, another
                assert round_value(earlier.view(seat), tricks, 1) == pytest.approx(expected)
