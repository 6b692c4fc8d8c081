"""Running totals of each pupil's work, which the board, reports, pins and exports all read.

It takes a pupil's attempts in the order in which they were given, whenever they arrived.
"""

import itertools
import sys
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from typing import Any, NamedTuple

from whist_core.classroom.board.syllabus import Question, Syllabus
from whist_core.classroom.storage.class_file import ClassFile, Moment, Pupil
from whist_core.classroom.storage.marks import Changes, Mark, marks_of
from whist_core.course.lessons import Lesson
from whist_core.teaching.verdicts import RunningFindings

MISSES_WHEN_STUCK = 3
LATEST_MOMENTS = 10


class CountedAs(Enum):
    FIRST_TRY = auto()
    LATER_TRY = auto()
    FINISH = auto()


# Looking a member up on its Enum is slow, and a class can have a million attempts.
_FIRST_TRY, _LATER_TRY, _FINISH = CountedAs


@dataclass(frozen=True, slots=True)
class FirstTries:
    """First tries, and how many of them were right."""

    right: int = 0
    tries: int = 0

    def __add__(self, other: "FirstTries") -> "FirstTries":
        return FirstTries(self.right + other.right, self.tries + other.tries)

    @property
    def percent(self) -> int | None:
        return round(100 * self.right / self.tries) if self.tries else None


@dataclass(slots=True)
class Tally:
    """One pupil's totals. `tries` and `rights` count first tries, by exercise or puzzles' family.

    `revision` is new whenever `Tallies` changes it, so others can cache what they work out from it.
    """

    syllabus: Syllabus
    revision: int = 0
    last_exercise: str = ""
    last_mistake: str | None = None
    misses_running: int = 0
    answered: set[Question] = field(default_factory=set)
    done: set[str] = field(default_factory=set)
    tries: dict[str, int] = field(default_factory=dict)
    rights: dict[str, int] = field(default_factory=dict)
    finishes: Counter[str] = field(default_factory=Counter)
    # Each named mistake, with the exercises where it was made.
    made: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    findings: RunningFindings = field(default_factory=RunningFindings)
    _puzzles_tried: set[str] = field(default_factory=set)
    # By exercise, the latest practice questions, puzzles or finishes: given, arrival, given...
    _moments: "dict[str, array[int]]" = field(
        default_factory=lambda: defaultdict(partial(array, "q"))
    )
    _latest: Mark | tuple[()] = ()
    _scores: dict[str, FirstTries] | None = None

    def can_add(self, mark: Mark) -> bool:
        """Whether it was given after all that has been counted."""
        return mark > self._latest

    def add(self, mark: Mark) -> CountedAs:
        """Count the pupil's next attempt, and say what it counted as."""
        given, arrival, id, tests, right, first, mistake, is_finish = self._latest = mark
        question = self.syllabus.question(id, tests)
        # The shared copy of the id, so that a tally holds no strings of its own.
        exercise = question.exercise
        if right:
            self.done.add(exercise)
        if is_finish:
            self.finishes[exercise] += 1
            self._note_moment(exercise, given, arrival)
            return _FINISH
        is_first = bool(first)
        if is_first and question.is_practice:
            self._note_moment(exercise, given, arrival)
        elif is_first and question.is_puzzle:
            # A puzzle that comes back counts towards a pin, but has had its first try.
            self._note_moment(exercise, given, arrival)
            is_first = id not in self._puzzles_tried
            self._puzzles_tried.add(sys.intern(id))
        elif exercise in self.tries:
            # A second first try is from another device.
            is_first = False
        if is_first:
            self.tries[exercise] = self.tries.get(exercise, 0) + 1
            self.rights[exercise] = self.rights.get(exercise, 0) + right
            self._scores = None
        self.answered.add(question)
        # Puzzles are chosen so that some will be missed, which is no sign of being stuck.
        if right or not question.is_puzzle:
            self.last_exercise, self.last_mistake = exercise, mistake
            self.misses_running = 0 if right else self.misses_running + 1
        if not question.is_taster:
            if mistake:
                self.made[mistake][exercise] += 1
            self.findings.add(right == 1, is_first, mistake, question.tests, question.topic)
        return _FIRST_TRY if is_first else _LATER_TRY

    def _note_moment(self, exercise: str, given: int, arrival: int) -> None:
        moments = self._moments[exercise]
        moments.append(given)
        moments.append(arrival)
        if len(moments) > 2 * LATEST_MOMENTS:
            del moments[:2]

    def score_at(self, exercise: str) -> FirstTries:
        return FirstTries(self.rights.get(exercise, 0), self.tries.get(exercise, 0))

    @property
    def scores(self) -> dict[str, FirstTries]:
        """By the file of each lesson in which there is a first try."""
        if self._scores is None:
            scores: dict[str, FirstTries] = defaultdict(FirstTries)
            for exercise in self.tries:
                scores[self.syllabus.file_of(exercise)] += self.score_at(exercise)
            self._scores = dict(scores)
        return self._scores

    def times_since(self, exercise: str, since: Moment) -> int:
        """How many questions, puzzles or finishes it has had since, up to `LATEST_MOMENTS`."""
        numbers = iter(self._moments.get(exercise, ()))
        return sum(moment > since for moment in zip(numbers, numbers, strict=True))

    @property
    def is_stuck(self) -> bool:
        return self.misses_running >= MISSES_WHEN_STUCK

    def itemised(self, file: ClassFile, pupil: int) -> Iterator[tuple[Mark, CountedAs]]:
        """Each attempt behind these totals. They are read again, as a class can have a million."""
        marks = marks_of(file, pupil)
        return zip(marks, map(Tally(self.syllabus).add, marks), strict=True)


@dataclass
class Totals:
    """The sum of a class's tallies. No count in it is 0."""

    # First tries by exercise, and by the lesson's file.
    tries: Counter[str] = field(default_factory=Counter)
    rights: Counter[str] = field(default_factory=Counter)
    lesson_tries: Counter[str] = field(default_factory=Counter)
    lesson_rights: Counter[str] = field(default_factory=Counter)
    # How many pupils have done an exercise, answered a question, or made a mistake.
    done: Counter[str] = field(default_factory=Counter)
    answered: Counter[Question] = field(default_factory=Counter)
    made_by: Counter[str] = field(default_factory=Counter)
    # By mistake, how often it was made, and by how many pupils at each exercise.
    made: Counter[str] = field(default_factory=Counter)
    caught: Counter[tuple[str, str]] = field(default_factory=Counter)

    def add(self, tally: Tally, times: int = 1) -> None:
        """With `times` of -1, take it out again."""
        scores, made = tally.scores, tally.made
        shares: list[tuple[Counter[Any], dict[Any, int]]] = [
            (self.tries, tally.tries),
            (self.rights, tally.rights),
            (self.lesson_tries, {file: score.tries for file, score in scores.items()}),
            (self.lesson_rights, {file: score.right for file, score in scores.items()}),
            (self.done, dict.fromkeys(tally.done, 1)),
            (self.answered, dict.fromkeys(tally.answered, 1)),
            (self.made_by, dict.fromkeys(made, 1)),
            (self.made, {mistake: made[mistake].total() for mistake in made}),
            (self.caught, {(mistake, id): 1 for mistake in made for id in made[mistake]}),
        ]
        for counts, share in shares:
            for key, count in share.items():
                if total := counts.get(key, 0) + times * count:
                    counts[key] = total
                else:
                    counts.pop(key, None)


class Account(NamedTuple):
    """A class's work. Its tallies and totals change at the next `Tallies.now`."""

    lessons: list[Lesson]
    syllabus: Syllabus
    tallies: dict[Pupil, Tally]
    totals: Totals


class Tallies:
    """A cache of the class's account.

    It recounts a pupil after a removal or an out-of-order attempt, and everybody when exercises
    join or leave a lesson.
    """

    def __init__(self, file: ClassFile) -> None:
        self._file, self._changes, self._revisions = file, Changes(file), itertools.count(1)
        self._start_again(Syllabus([]))

    def _start_again(self, syllabus: Syllabus) -> None:
        self._syllabus, self._totals = syllabus, Totals()
        self._tallies: dict[int, Tally] = {}

    def now(self, lessons: list[Lesson]) -> Account:
        syllabus, before = Syllabus(lessons), self._syllabus
        if (syllabus.files, syllabus.off_path) != (before.files, before.off_path):
            self._start_again(syllabus)
        try:
            pupils = self._catch_up()
        except BaseException:
            # Changes have been taken, and only some of them counted.
            self._start_again(syllabus)
            raise
        tallies = {pupil: self._tallies[pupil.id] for pupil in pupils}
        return Account(lessons, self._syllabus, tallies, self._totals)

    def _catch_up(self) -> list[Pupil]:
        counted = self._changes.seen
        gained, lost = self._changes.take()
        # Listed after that, since somebody may have joined and answered in the meantime.
        pupils = self._changes.pupils()
        ids = {pupil.id for pupil in pupils}
        for id in self._tallies.keys() - (ids - lost):
            self._totals.add(self._tallies.pop(id), -1)
        for id in gained & self._tallies.keys():
            tally, marks = self._tallies.pop(id), self._marks(id, after=counted)
            self._totals.add(tally, -1)
            if not marks or tally.can_add(marks[0]):
                self._count(id, tally, marks)
        for id in ids - self._tallies.keys():
            self._count(id, Tally(self._syllabus), self._marks(id))
        return pupils

    def _marks(self, pupil: int, after: int = 0) -> list[Mark]:
        """One that has arrived in the meantime is read next time."""
        return marks_of(self._file, pupil, after, self._changes.seen)

    def _count(self, pupil: int, tally: Tally, marks: list[Mark]) -> None:
        for mark in marks:
            tally.add(mark)
        self._tallies[pupil], tally.revision = tally, next(self._revisions)
        self._totals.add(tally)
