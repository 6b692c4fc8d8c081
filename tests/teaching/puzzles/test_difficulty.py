from random import Random

from tests.teaching.puzzles.plain_search import GAMES, entries
from tests.teaching.puzzles.solvers import solves


def solved(strength, difficulties):
    """Of 90 puzzles. The `puzzle_difficulty` benchmark has every fifth and every strength."""
    rng = Random(0)
    graded = ([e for e in entries(game) if e.difficulty in difficulties] for game in GAMES)
    return sum(solves(entry, strength, rng) for some in graded for entry in rng.sample(some, 30))


def test_a_simulated_pupil_solves_more_easy_puzzles_than_hard_ones():
    assert solved(1, range(20)) > solved(1, range(80, 100)) + 15
