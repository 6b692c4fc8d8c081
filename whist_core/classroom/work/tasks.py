"""What a teacher can set, and when a pupil has done it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from whist_core.classroom.board.tallies import LATEST_MOMENTS, Tally
from whist_core.classroom.storage.class_file import Moment
from whist_core.classroom.work.puzzles import Saved
from whist_core.classroom.work.themes import BankTheme
from whist_core.course.lessons import Lesson
from whist_core.rules.registry import GAMES
from whist_core.teaching.puzzles.themes import THEMES
from whist_core.teaching.topics import ALL_TOPICS

PUZZLES = "whist/play/puzzle"
# A tally keeps the times of only this many first tries.
PRACTICE_QUESTIONS = LATEST_MOMENTS
THEME_PUZZLES = 5


@dataclass(frozen=True)
class Task:
    """Work that can be pinned. It is done once all its `exercises` are, whenever that was.

    With `times`, it instead takes that many first tries or finishes since it was pinned.
    """

    key: str
    title: str
    detail: str
    address: str
    exercises: frozenset[str]
    times: int = 0
    is_theme: bool = False

    def is_done(self, tally: Tally, pinned: Moment) -> bool:
        if self.times:
            return all(tally.times_since(id, pinned) >= self.times for id in self.exercises)
        return self.exercises <= tally.done


def tasks_in(
    lessons: list[Lesson], puzzles: Iterable[Saved], themes: Iterable[BankTheme]
) -> dict[str, Task]:
    tasks = [
        # The ladder and the graded puzzles have no end, so they are set by the game and by theme.
        *(_lesson(one) for one in lessons if one.exercises and (one.is_on_path or not one.place)),
        *(_ladder(one, id) for one in lessons for id in one.calling("ladder")),
        *(task for one in lessons for id in one.calling("practice") for task in _practice(one, id)),
        *(
            Task(one.id, one.title, one.kind, f"{PUZZLES}/{one.id}", frozenset([one.id]))
            for one in puzzles
        ),
        *map(_theme, themes),
    ]
    return {task.key: task for task in tasks}


def _lesson(lesson: Lesson) -> Task:
    detail = "Lesson" if lesson.number is None else f"Lesson {lesson.number}"
    return Task(lesson.file, lesson.title, detail, lesson.address(), frozenset(lesson.exercise_ids))


def _ladder(lesson: Lesson, id: str) -> Task:
    return Task(id, lesson.title, "One game", lesson.address(), frozenset([id]), times=1)


def _theme(one: BankTheme) -> Task:
    key, title = one.family.exercise, THEMES[one.theme].title
    detail = f"{GAMES[one.bank.game].title}: {THEME_PUZZLES} puzzles"
    return Task(key, title, detail, one.address, frozenset([key]), THEME_PUZZLES, is_theme=True)


def _practice(lesson: Lesson, id: str) -> Iterator[Task]:
    address, count = f"{lesson.address()}?topic=", PRACTICE_QUESTIONS
    for name, topic in ALL_TOPICS.items():
        key, detail = f"{id}-{name}", f"Practice: {count} questions"
        yield Task(key, topic.title, detail, f"{address}{name}#{id}", frozenset([key]), count)
    test = f"{address}test#{id}"
    yield Task(f"{id}-test", "Mixed test", "Practice", test, frozenset([id]), times=1)
