"""Choosing graded puzzles for the class to vote on."""

import itertools
import secrets

from whist_core.classroom.work.themes import BankTheme
from whist_core.teaching.puzzles.entry import Entry

# Each is a third of a theme's puzzles.
GRADES = {"easy": "Easy", "medium": "Medium", "hard": "Hard"}


class BankQuestions:
    """`theme` is the family that the teacher last chose, and `grade` is how hard."""

    def __init__(self) -> None:
        self.theme, self.grade = "", "easy"
        self._turns = itertools.count(1)
        self._last_asked: dict[str, int] = {}

    def choose_theme(self, family: str) -> None:
        self.theme = family

    def choose_grade(self, grade: str) -> None:
        self.grade = grade

    def draw(self, theme: BankTheme) -> Entry:
        """Any puzzle of the grade. None comes again until all the others have been asked."""
        keys = [row.key for row in theme.bank.rows if row.theme == theme.theme]
        place = list(GRADES).index(self.grade)
        start, end = (len(keys) * edge // len(GRADES) for edge in (place, place + 1))
        turns = {key: self._last_asked.get(key, 0) for key in keys[start : max(end, start + 1)]}
        longest_ago = min(turns.values())
        key = secrets.choice([key for key, turn in turns.items() if turn == longest_ago])
        self._last_asked[key] = next(self._turns)
        return theme.bank.entry(key)
