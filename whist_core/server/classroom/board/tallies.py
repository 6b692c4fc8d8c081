"""What each attempt counts as, and each pupil's running totals. Every report counts by this."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from enum import Enum, auto

from whist_core.course.lessons import Lesson
from whist_core.server.classroom.storage.class_file import ClassFile, Pupil
from whist_core.teaching.progress import Attempt
from whist_core.teaching.topics import ALL_TOPICS

MISSES_WHEN_STUCK = 3
# Practice records its many questions under its own id and one of these.
PRACTICE = {id: topic.title for id, topic in ALL_TOPICS.items()} | {"test": "Mixed test"}
_PRACTICE_ENDINGS = tuple(f"-{part}" for part in PRACTICE)


class CountedAs(Enum):
    FIRST_TRY = auto()
    LATER_TRY = auto()
    # Reaching the end of something that is not marked, such as a game, won or lost.
    FINISH = auto()


@dataclass(frozen=True)
class Score:
    """First tries, and how many of them were right."""

    right: int = 0
    tries: int = 0

    def __add__(self, other: "Score") -> "Score":
        return Score(self.right + other.right, self.tries + other.tries)

    @property
    def percent(self) -> int | None:
        return round(100 * self.right / self.tries) if self.tries else None


@dataclass
class Tally:
    """One pupil's. `course` holds the ids of the lessons' exercises. `last` is the last answer."""

    course: frozenset[str]
    last: Attempt | None = None
    misses_running: int = 0
    answered: set[str] = field(default_factory=set)
    done: set[str] = field(default_factory=set)
    first_tries: dict[str, Score] = field(default_factory=dict)
    # Each named mistake, with the exercises where it was made, and those that would expose it.
    made: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    tested: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))

    def add(self, attempt: Attempt) -> CountedAs:
        """Count the pupil's next attempt, and say what it counted as."""
        exercise, kind = attempt.exercise, self._kind_of(attempt)
        if attempt.right:
            self.done.add(exercise)
        if kind is CountedAs.FINISH:
            return kind
        self.answered.add(exercise)
        self.last = attempt
        self.misses_running = 0 if attempt.right else self.misses_running + 1
        if kind is CountedAs.FIRST_TRY:
            self.first_tries[exercise] = self.score_at(exercise) + Score(int(attempt.right), 1)
        if attempt.mistake:
            self.made[attempt.mistake][exercise] += 1
        for mistake in attempt.tests:
            self.tested[mistake].add(exercise)
        return kind

    def _kind_of(self, attempt: Attempt) -> CountedAs:
        exercise = attempt.exercise
        if attempt.first:
            # Only practice has many first tries. Elsewhere, two devices have each claimed the one.
            is_practice = exercise not in self.course and exercise.endswith(_PRACTICE_ENDINGS)
            is_new = is_practice or exercise not in self.first_tries
            return CountedAs.FIRST_TRY if is_new else CountedAs.LATER_TRY
        return CountedAs.FINISH if attempt.kind == "finish" else CountedAs.LATER_TRY

    def score_at(self, exercise: str) -> Score:
        return self.first_tries.get(exercise) or Score()

    @property
    def is_stuck(self) -> bool:
        return self.misses_running >= MISSES_WHEN_STUCK


class Tallies:
    """Reads only what is new, in the order of its arrival, as a tablet's clock may be anywhere."""

    def __init__(self, file: ClassFile) -> None:
        self._file, self._read = file, 0
        self._course: frozenset[str] = frozenset()
        self._tallies: dict[int, Tally] = {}

    def now(self, lessons: list[Lesson]) -> dict[Pupil, Tally]:
        course = frozenset(id for lesson in lessons for id in lesson.exercise_ids)
        if course != self._course:
            self._course, self._read, self._tallies = course, 0, {}
        self._tallies = defaultdict(lambda: Tally(course), self._tallies)
        for arrival, id, attempt in self._file.attempts_after(self._read):
            self._tallies[id].add(attempt)
            self._read = arrival
        # Listed last, since somebody may have joined and answered in the meantime.
        tallies = {pupil: self._tallies[pupil.id] for pupil in self._file.pupils()}
        self._tallies = {pupil.id: tally for pupil, tally in tallies.items()}
        return tallies
