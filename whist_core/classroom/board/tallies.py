"""Running totals of each pupil's work, which the board, reports, pins and exports all read.

It takes a pupil's attempts in the order in which they were given, whenever they arrived.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto

from whist_core.classroom.storage.class_file import ClassFile, Moment, Pupil
from whist_core.course.lessons import Lesson
from whist_core.teaching.progress import Attempt
from whist_core.teaching.topics import ALL_TOPICS

MISSES_WHEN_STUCK = 3
LATEST_MOMENTS = 10
# Practice records its many questions under its own id and one of these.
PRACTICE = {id: topic.title for id, topic in ALL_TOPICS.items()} | {"test": "Mixed test"}
_PRACTICE_ENDINGS = tuple(f"-{part}" for part in PRACTICE)
_BEFORE_ANY = Moment(0, 0)


class CountedAs(Enum):
    FIRST_TRY = auto()
    LATER_TRY = auto()
    FINISH = auto()


@dataclass(frozen=True)
class FirstTries:
    """First tries, and how many of them were right."""

    right: int = 0
    tries: int = 0

    def __add__(self, other: "FirstTries") -> "FirstTries":
        return FirstTries(self.right + other.right, self.tries + other.tries)

    @property
    def percent(self) -> int | None:
        return round(100 * self.right / self.tries) if self.tries else None


@dataclass
class Tally:
    """One pupil's totals, counted `up_to` a moment. `course` is the lessons' exercise ids."""

    course: frozenset[str]
    up_to: Moment = _BEFORE_ANY
    last: Attempt | None = None
    misses_running: int = 0
    answered: set[str] = field(default_factory=set)
    done: set[str] = field(default_factory=set)
    first_tries: dict[str, FirstTries] = field(default_factory=dict)
    finishes: Counter[str] = field(default_factory=Counter)
    # Each named mistake, with the exercises where it was made, and those that would expose it.
    made: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    tested: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    # By exercise, when its latest first tries or finishes were.
    _moments: dict[str, tuple[Moment, ...]] = field(default_factory=dict)

    def add(self, moment: Moment, attempt: Attempt) -> CountedAs:
        """Count the pupil's next attempt, and say what it counted as."""
        exercise, counted, self.up_to = attempt.exercise, self._counts_as(attempt), moment
        if attempt.right:
            self.done.add(exercise)
        if counted is not CountedAs.LATER_TRY:
            self._moments[exercise] = (*self._moments.get(exercise, ()), moment)[-LATEST_MOMENTS:]
        if counted is CountedAs.FINISH:
            self.finishes[exercise] += 1
            return counted
        self.answered.add(exercise)
        self.last = attempt
        self.misses_running = 0 if attempt.right else self.misses_running + 1
        if counted is CountedAs.FIRST_TRY:
            self.first_tries[exercise] = self.score_at(exercise) + FirstTries(int(attempt.right), 1)
        if attempt.mistake:
            self.made[attempt.mistake][exercise] += 1
        for mistake in attempt.tests:
            self.tested[mistake].add(exercise)
        return counted

    def _counts_as(self, attempt: Attempt) -> CountedAs:
        if attempt.kind == "finish":
            return CountedAs.FINISH
        # Only practice has many first tries. Elsewhere a second is from another device.
        exercise = attempt.exercise
        is_practice = exercise not in self.course and exercise.endswith(_PRACTICE_ENDINGS)
        is_new = is_practice or exercise not in self.first_tries
        return CountedAs.FIRST_TRY if attempt.first and is_new else CountedAs.LATER_TRY

    def score_at(self, exercise: str) -> FirstTries:
        return self.first_tries.get(exercise) or FirstTries()

    def times_since(self, exercise: str, since: Moment) -> int:
        """How many first tries or finishes it has had since then, up to `LATEST_MOMENTS`."""
        return sum(moment > since for moment in self._moments.get(exercise, ()))

    @property
    def is_stuck(self) -> bool:
        return self.misses_running >= MISSES_WHEN_STUCK

    def itemised(self, file: ClassFile, pupil: int) -> Iterator[tuple[Moment, Attempt, CountedAs]]:
        """Each attempt behind these totals. They are read again, as a class can have a million."""
        again = Tally(self.course)
        for moment, attempt in file.attempts_as_given(pupil):
            yield moment, attempt, again.add(moment, attempt)


class Tallies:
    """A cache of every pupil's tally. It recounts after a deletion or an out-of-order attempt."""

    def __init__(self, file: ClassFile) -> None:
        self._file = file
        self._start_again(frozenset())

    def _start_again(self, course: frozenset[str]) -> None:
        self._course, self._last_arrival, self._count = course, 0, 0
        self._tallies: dict[int, Tally] = defaultdict(lambda: Tally(course))

    def now(self, lessons: list[Lesson]) -> dict[Pupil, Tally]:
        course = frozenset(id for lesson in lessons for id in lesson.exercise_ids)
        if course != self._course or self._file.count_up_to(self._last_arrival) != self._count:
            self._start_again(course)
        out_of_order = set()
        for pupil, moment, attempt in self._file.attempts_after(self._last_arrival):
            if moment < self._tallies[pupil].up_to:
                out_of_order.add(pupil)
            else:
                self._tallies[pupil].add(moment, attempt)
            self._last_arrival, self._count = moment.arrival, self._count + 1
        for pupil in out_of_order:
            self._tallies[pupil] = tally = Tally(course)
            for moment, attempt in self._file.attempts_as_given(pupil):
                # One that has arrived in the meantime is read next time.
                if moment.arrival <= self._last_arrival:
                    tally.add(moment, attempt)
        # Listed last, since somebody may have joined and answered in the meantime.
        return {pupil: self._tallies[pupil.id] for pupil in self._file.pupils()}
