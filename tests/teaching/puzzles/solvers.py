"""Simulated pupils, who look a few tricks ahead. They know nothing of how puzzles are graded."""

from tests.teaching.puzzles.plain_search import STEADY, PlainSearch, layouts
from whist_core.teaching.questions.puzzle import Puzzle

STRENGTHS = range(4)
"""The tricks that a solver works out, before it imagines steady play to the end."""
SLIPS = 0.1


def solves(entry, strength, rng):
    """Whether one try reaches the goal, against the defence that a pupil meets."""
    puzzle, round_ = Puzzle(entry.start, entry.tricks), entry.start
    while puzzle.won(round_) < entry.tricks:
        if round_.to_act != 0:
            round_ = round_.play(puzzle.defend(round_))
            continue
        guessing = entry.hidden and round_ is entry.start
        imagined = rng.choice(layouts(entry)) if guessing else round_
        round_ = round_.play(_choice(imagined, entry.tricks, strength, rng))
        if not puzzle.within_reach(round_):
            return False
    return True


def _choice(round_, goal, strength, rng):
    """It tries out one, three, five or seven moves, and plays steadily if none seems to work."""
    moves = rng.sample(round_.legal_moves(), len(round_.legal_moves()))
    if len(moves) == 1 or rng.random() < SLIPS:
        return moves[0]
    search = PlainSearch(round_, horizon=len(round_.tricks) + strength)
    hopeful = (
        move for move in moves[: 2 * strength + 1] if search.reaches(round_.play(move), goal)
    )
    return next(hopeful, None) or STEADY(round_.view(0))
