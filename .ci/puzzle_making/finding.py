"""Whether a turn is a puzzle: a natural move fails, and one idea succeeds."""

from collections.abc import Callable, Iterator
from functools import partial

from puzzle_making.ideas import Story, Table, ideas_at
from puzzle_making.open_play import best_line, tempting, twins
from whist_core.rules.cards import KNOCK, SUITS, Move
from whist_core.rules.round import AnyRound
from whist_core.strategy.search.forced_tricks import OutOfEffort, most
from whist_core.strategy.search.solver import Search
from whist_core.teaching.position import PUPIL
from whist_core.teaching.puzzles.entry import UNGRADED, Entry

EFFORT = 3_000
"""Positions searched, so that a pupil never waits for a proof."""
MOST_RIGHT = 2
"""Equal cards count as one."""

Wanted = Callable[[str, Move], bool]
"""Whether there is room for a puzzle of this theme, with this natural move."""


def puzzle_at(start: AnyRound, steady: Move, wanted: Wanted) -> Entry | None:
    table, lowest = Table(start), twins(start)
    moves = list(dict.fromkeys(lowest.values()))
    ideas, search = ideas_at(table), None
    for natural in dict.fromkeys(_naturals(table, steady)):
        shapes = [idea.shape for theme, idea in ideas.items() if wanted(theme, natural)]
        others = (move for move in moves if move != lowest[natural])
        hopeful = [move for move in others if any(fits(table, natural, move) for fits in shapes)]
        if not hopeful:
            continue
        search = search or Search(start, table.side, EFFORT)
        try:
            entry = _proved(table, search, natural, hopeful)
        except OutOfEffort:
            return None
        if entry and wanted(entry.theme, natural):
            return entry
    return None


def _naturals(table: Table, steady: Move) -> Iterator[Move]:
    """Besides those two players' moves, it is natural to lead any card that is top of its suit."""
    yield tempting(table.start)
    yield steady
    if not table.led:
        tops = (max(held) for suit in SUITS if (held := table.held(suit)))
        yield from filter(table.could_win, tops)
    if table.is_dog and len(table.start.trick) + 1 < len(table.start.hands):
        # A dog likes to wait until it plays last.
        yield KNOCK


def _proved(table: Table, search: Search, natural: Move, hopeful: list[Move]) -> Entry | None:
    start, lowest = table.start, twins(table.start)
    short = most(partial(search.reaches, start.play(natural)), len(start.hands[PUPIL]) // 2)
    if not any(search.reaches(start.play(move), short + 1) for move in hopeful):
        return None
    values = search.solve(start)
    goal = max(values.values())
    right = tuple(move for move, won in values.items() if won == goal)
    distinct = list(dict.fromkeys(lowest[move] for move in right))
    shaped = {
        theme: idea.story
        for theme, idea in ideas_at(table).items()
        if all(idea.shape(table, natural, move) for move in distinct)
    }
    if len(distinct) > MOST_RIGHT or not shaped:
        return None
    wrong = best_line(search, start.play(natural), short)
    stories = {
        move: Story(table, goal, best_line(search, start.play(move), goal), wrong)
        for move in distinct
    }
    themes = [
        theme
        for theme, happens in shaped.items()
        if all(happens(story, natural, move) for move, story in stories.items())
    ]
    if len(themes) != 1:
        return None
    return Entry(start.game, themes[0], UNGRADED, start, goal, natural, right)
