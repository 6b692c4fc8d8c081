"""The themes of graded puzzles that a course offers, for the teacher to pin or ask."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from whist_core.classroom.board.families import ThemeFamily
from whist_core.course.cell_code import last_call, text_given
from whist_core.course.lessons import Lesson
from whist_core.rules.errors import WhistError
from whist_core.teaching.puzzles.bank import Bank, read_banks

_USUAL_FOLDER = "puzzles"


class BankTheme(NamedTuple):
    """One theme of one game's bank, as the exercise `id` of this lesson offers it."""

    lesson: Lesson
    id: str
    bank: Bank
    theme: str

    @property
    def family(self) -> ThemeFamily:
        return ThemeFamily(self.id, self.bank.game, self.theme)

    @property
    def address(self) -> str:
        return f"{self.lesson.address()}?game={self.bank.game}&theme={self.theme}#{self.id}"


def themes_in(folder: Path, lessons: list[Lesson]) -> list[BankTheme]:
    """From the banks that the first call of `puzzles` reads. With no such call, there are none."""
    for lesson in lessons:
        for id in lesson.calling("puzzles"):
            call = last_call(lesson.exercises[lesson.exercise_ids.index(id)].source)
            assert call
            banks = _banks_in(folder / (text_given(call, 1, "folder") or _USUAL_FOLDER))
            return [BankTheme(lesson, id, bank, theme) for bank in banks for theme in bank.themes]
    return []


def _banks_in(folder: Path) -> tuple[Bank, ...]:
    try:
        stats = {file.name: file.stat() for file in folder.glob("*.tsv")}
        versions = ((name, stat.st_mtime_ns, stat.st_size) for name, stat in stats.items())
        return _read(folder, frozenset(versions))
    except (OSError, UnicodeDecodeError, WhistError):
        # The lesson's own page says what is wrong with its files. The board goes on.
        return ()


@lru_cache(maxsize=4)
def _read(folder: Path, _versions: frozenset[object]) -> tuple[Bank, ...]:
    """Cached until a file changes, as pins are read every second. A school's classes share it."""
    return tuple(read_banks(folder).values())
