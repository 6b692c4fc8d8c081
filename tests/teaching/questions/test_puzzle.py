import random

import pytest

from whist_core import PACK, Round
from whist_core.strategy import solve
from whist_core.teaching.questions.puzzle import Puzzle


def dealt(seed, players, cards):
    pack = random.Random(seed).sample(PACK, players * cards)
    return Round.from_hands([pack[seat::players] for seat in range(players)], "spades", seed % 3)


@pytest.mark.parametrize("seed", range(12))
def test_a_puzzle_that_keeps_its_proofs_answers_as_a_fresh_search_does(seed):
    start, rng = dealt(seed, 3, 5), random.Random(seed)
    sure = (max if start.to_act == 0 else min)(solve(start, {0}).values())
    puzzle = Puzzle(start, sure)
    for _ in range(4):
        round_ = start
        while round_.to_act is not None:
            fresh = solve(round_, {0})
            if round_.to_act == 0:
                assert puzzle.good_moves(round_) == [m for m in fresh if fresh[m] >= sure]
                assert puzzle.within_reach(round_) == (max(fresh.values()) >= sure)
            else:
                assert fresh[puzzle.defend(round_)] == min(fresh.values())
            round_ = round_.play(rng.choice(round_.legal_moves()))


def test_the_count_of_positions_takes_in_the_play_as_well_as_the_first_proof():
    needs_no_proof = Puzzle(dealt(1, 4, 6), 0, effort=0)
    assert needs_no_proof.searches_more_than(20)
    assert not needs_no_proof.searches_more_than(100_000)
