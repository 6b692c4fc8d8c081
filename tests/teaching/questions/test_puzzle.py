import random
from functools import reduce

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


@pytest.mark.parametrize(
    ("hands", "tricks", "moves", "said"),
    [
        (
            ["AS AH 2H", "2S KH 3C"],
            3,
            "AS 2S 2H KH 3C AH",
            "trick 2: you played the 2♥, and Fox won with the K♥.",
        ),
        (
            ["AH QH 2C", "KH 3H 3C"],
            2,
            "AH 3H QH KH 3C 2C",
            "trick 1: you played the A♥, even though it won.",
        ),
    ],
)
def test_a_failed_try_names_the_trick_and_the_card_that_lost_it(hands, tricks, moves, said):
    start = Round.from_hands(hands, "spades")
    mark = Puzzle(start, tricks).mark(reduce(Round.play, moves.split(), start))
    assert not mark.right and f"It went wrong in {said}" in mark.text


def test_the_count_of_positions_plays_on_after_a_first_move_that_loses():
    puzzle = Puzzle(Round.from_hands(["AH QH 2C", "KH 3H 3C"], "spades"), 2)
    assert len(puzzle.good_moves(puzzle.start)) < 3
    assert not puzzle.searches_more_than(1000)
