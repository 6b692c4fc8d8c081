"""A pupil who taps through puzzles, and finds their moves with a solver of their own."""

from datetime import date

from tests.table.screen import Screen
from whist_core.activities.puzzles.menu import PuzzleMenu
from whist_core.course.lessons import LESSONS
from whist_core.strategy import solve

FOLDER = LESSONS / "puzzles"
DAY = date(2027, 3, 1)


def visit(record=None, query="", day=DAY, screen=Screen):
    return screen(PuzzleMenu("puzzles", FOLDER, lambda: day), record or {"format": 2}, query)


def record_after(screen):
    """What record.js would send at the next visit."""
    record = screen.record()
    family = record.setdefault("family", [])
    for effect in screen.effects("attempt"):
        if effect["attempt"]["first"]:
            name = effect["exercise"].removeprefix("puzzles-")
            family.append([name, len(family), effect["attempt"]["right"]])
    return record


def entry_of(screen):
    return screen.activity.on_top.entry


def winning_moves(screen):
    table = screen.activity.on_top
    if not table.open_hands:
        return list(table.entry.right)
    sure = solve(table.round, table.round.side(0))
    return [move for move, tricks in sure.items() if tricks >= table.entry.tricks]


def solve_it(screen, choose=lambda moves: moves[0]):
    while not screen.wait().offers("next-puzzle"):
        screen.press(str(choose(winning_moves(screen))))
    return screen


def fail_it(screen):
    return screen.press(str(entry_of(screen).natural)).wait()
