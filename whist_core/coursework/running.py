"""Marks lesson 14 and holds lesson 11's league, by sending students' code to workers."""

from collections.abc import Sequence
from typing import Any

from whist_core.course.student_code import LOADING_SECONDS, HandedInPlayer, marks_of
from whist_core.coursework.hand_ins import Work
from whist_core.games.knockout.own_rules.cases import RULES
from whist_core.strategy import league
from whist_core.strategy.leagues.entrants import MOST_PLAYERS, Entrant
from whist_core.strategy.leagues.standings import League
from whist_core.strategy.leagues.workers import Failure, contained

SEATS = 4
YARDSTICK = "steady (the course's)"


def marked(work: Work) -> dict[str, Any]:
    """One student's row: their `mark`, whether each rule passed, and `feedback` on the others."""
    marks = _marks(_python(work))
    return {
        "student": work.student,
        "mark": sum(passed for passed, _ in marks.values()),
        "out of": len(RULES),
        **{rule: marks[rule][0] for rule in RULES},
        "feedback": "\n".join(dict.fromkeys(marks[r][1] for r in RULES if not marks[r][0])),
        "file": work.file,
    }


def _marks(cells: tuple[str, ...]) -> dict[str, tuple[bool, str]]:
    """A rule that takes its worker down fails alone: the others are tried again in a new one."""
    lost: dict[str, tuple[bool, str]] = {}
    while rules := [rule for rule in RULES if rule not in lost]:
        result = contained(marks_of, cells, rules, seconds=LOADING_SECONDS)
        if not isinstance(result, Failure):
            return lost | result
        if not result.owner:
            return dict.fromkeys(RULES, (False, f"The code outside the functions {result.what}"))
        rule = list(RULES)[result.owner - 1]
        lost[rule] = False, f"Your {rule} {result.what}"
    return lost


def played(work: Sequence[Work], games_each: int, seed: int) -> League:
    """Steady plays too, if there is room, to show how good the class is."""
    players: dict[str, Entrant] = {one.student: HandedInPlayer(_python(one)) for one in work}
    if len(players) < MOST_PLAYERS:
        players.setdefault(YARDSTICK, "steady")
    games = -(-games_each * len(players) // min(SEATS, len(players)))
    return league(players, games, seed, seats=SEATS)


def _python(work: Work) -> tuple[str, ...]:
    return tuple(cell.python for cell in work.cells)
