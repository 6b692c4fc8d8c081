"""What a teacher can set, and which of a pupil's attempts count towards it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from whist_core.course.lessons import Lesson
from whist_core.server.classroom.work.puzzles import Saved
from whist_core.teaching.progress import Attempt
from whist_core.teaching.topics import ALL_TOPICS

PUZZLES = "whist/play/puzzle"
PRACTICE_QUESTIONS = 10


@dataclass(frozen=True)
class Task:
    """It is done once each of its `exercises` is, or with so many `questions` tried.

    One that is `afresh` counts only what has come since it was pinned.
    """

    key: str
    title: str
    detail: str
    address: str
    exercises: frozenset[str]
    questions: int = 0
    afresh: bool = False

    @property
    def parts(self) -> int:
        return self.questions or len(self.exercises)

    def part_done_by(self, attempt: Attempt) -> str | None:
        if attempt.exercise not in self.exercises:
            return None
        if self.questions:
            return attempt.id if attempt.first else None
        return attempt.exercise if attempt.right else None


def tasks_in(lessons: list[Lesson], puzzles: Iterable[Saved]) -> dict[str, Task]:
    tasks = [
        *(_lesson(lesson) for lesson in lessons if lesson.exercises),
        *(task for one in lessons for id in one.calling("practice") for task in _practice(one, id)),
        *(
            Task(one.id, one.title, one.kind, f"{PUZZLES}/{one.id}", frozenset([one.id]))
            for one in puzzles
        ),
    ]
    return {task.key: task for task in tasks}


def _lesson(lesson: Lesson) -> Task:
    detail = "Lesson" if lesson.number is None else f"Lesson {lesson.number}"
    return Task(lesson.file, lesson.title, detail, lesson.address(), frozenset(lesson.exercise_ids))


def _practice(lesson: Lesson, id: str) -> Iterator[Task]:
    address, count = f"{lesson.address()}?topic=", PRACTICE_QUESTIONS
    for name, topic in ALL_TOPICS.items():
        key, detail = f"{id}-{name}", f"Practice: {count} questions"
        yield Task(key, topic.title, detail, f"{address}{name}#{id}", frozenset([key]), count, True)
    test = f"{address}test#{id}"
    yield Task(f"{id}-test", "Mixed test", "Practice", test, frozenset([id]), afresh=True)
