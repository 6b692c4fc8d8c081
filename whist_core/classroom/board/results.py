"""What the board says about a class at one moment."""

import math
from collections import Counter, defaultdict
from datetime import date
from functools import cached_property
from typing import NamedTuple

from whist_core.classroom.board.exercises import Place, places_in
from whist_core.classroom.board.families import Rung, ThemeFamily, families_in, rungs_in
from whist_core.classroom.board.syllabus import ELSEWHERE, OWN, PRACTICE
from whist_core.classroom.board.tallies import Account, FirstTries, Tally
from whist_core.classroom.storage.class_file import Pupil
from whist_core.classroom.storage.nicknames import alphabetical
from whist_core.course.lessons import Lesson
from whist_core.teaching.mistakes import MISTAKES
from whist_core.teaching.named_mistakes import Mistake


class Row(NamedTuple):
    """One pupil. `page` is a lesson's file, "tables", "puzzle", "" for the course page or None."""

    pupil: Pupil
    name: str
    page: str | None
    tally: Tally

    def score_in(self, lesson: Lesson) -> FirstTries:
        return self.tally.scores.get(lesson.file, FirstTries())

    def done_in(self, lesson: Lesson) -> int:
        return len(self.tally.done.intersection(lesson.exercise_ids))

    @property
    def score(self) -> FirstTries:
        scores, off_path = self.tally.scores, self.tally.syllabus.off_path
        return sum((scores[file] for file in scores.keys() - off_path), FirstTries())

    @property
    def mistakes(self) -> list[tuple[Mistake, int]]:
        """This pupil's named mistakes and how often each was made, the commonest first."""
        times = Counter({id: made.total() for id, made in self.tally.made.items()})
        return [(MISTAKES[id], count) for id, count in times.most_common()]

    @property
    def last_mistake(self) -> Mistake | None:
        return MISTAKES.get(self.tally.last_mistake or "")


class CommonMistake(NamedTuple):
    mistake: Mistake
    pupils: int
    times: int
    to_project: Place | None


class Results:
    def __init__(self, account: Account, pages: dict[int, str], hide_names: bool = False) -> None:
        self.lessons, self._syllabus, tallies, self.totals = account
        self.places = places_in(self.lessons)
        self._by_file = {lesson.file: lesson for lesson in [*self.lessons, OWN, ELSEWHERE]}
        in_order = sorted(tallies.items(), key=lambda item: _rank(item[0], hide_names))
        files = {"tables", "puzzle", *(lesson.file for lesson in self.lessons)}
        pages = {id: page if page in files else "" for id, page in pages.items()}
        self.rows = [
            Row(one, name_shown(one, hide_names), pages.get(one.id), tally)
            for one, tally in in_order
        ]

    def lesson_of(self, exercise: str) -> Lesson:
        return self._by_file[self._syllabus.file_of(exercise)]

    @property
    def marked_lessons(self) -> list[Lesson]:
        """The lessons that have exercises, or in which a pupil has a first try."""
        return [one for one in self._by_file.values() if one.exercises or self.score_in(one).tries]

    @property
    def begun_lessons(self) -> list[Lesson]:
        return [
            lesson
            for lesson in self.marked_lessons
            if self.score_in(lesson).tries or any(map(self.finishers, lesson.exercise_ids))
        ]

    @cached_property
    def whole_games(self) -> list[str]:
        calls = ("whole_game", "ladder")
        return [id for lesson in self.lessons for call in calls for id in lesson.calling(call)]

    @cached_property
    def themes(self) -> list[ThemeFamily]:
        """The themes of graded puzzles that somebody has tried."""
        return [one for one in families_in(self.lessons) if one.exercise in self.totals.tries]

    @cached_property
    def rungs(self) -> list[Rung]:
        """The ladder's characters that somebody has played, weakest first."""
        return [rung for rung in rungs_in(self.lessons) if self.finishers(rung.played)]

    def on(self, page: str | None) -> list[Row]:
        return [row for row in self.rows if row.page == page]

    def absent(self, has_been: bool) -> list[Row]:
        """Pupils with no page open, who have or have not been here today."""
        today = date.today().isoformat()
        return [row for row in self.on(None) if (row.pupil.last_here == today) is has_been]

    @property
    def stuck(self) -> list[Row]:
        """Stuck pupils: those who are here first, and then by most misses."""
        rows = (row for row in self.rows if row.tally.is_stuck)
        return sorted(rows, key=lambda row: (row.page is None, -row.tally.misses_running))

    @property
    def score(self) -> FirstTries:
        on_path = (lesson for lesson in self._by_file.values() if lesson.is_on_path)
        return sum(map(self.score_in, on_path), FirstTries())

    def score_at(self, exercise: str) -> FirstTries:
        return FirstTries(self.totals.rights[exercise], self.totals.tries[exercise])

    def practised_at(self, exercise: str) -> list[tuple[str, FirstTries]]:
        """The class's score in each topic or theme that has been practised there."""
        ids = {title: f"{exercise}-{part}" for part, title in PRACTICE.items()}
        ids |= {one.title: one.exercise for one in self.themes if one.id == exercise}
        tried = self.totals.tries
        return [
            (title, self.score_at(id))
            for title, id in ids.items()
            if id in tried and id not in self.places
        ]

    def score_in(self, lesson: Lesson) -> FirstTries:
        return FirstTries(
            self.totals.lesson_rights[lesson.file], self.totals.lesson_tries[lesson.file]
        )

    def finishers(self, exercise: str) -> int:
        return self.totals.done[exercise]

    @property
    def mistakes(self) -> list[CommonMistake]:
        """Sorted by how many pupils made each, so one pupil's bad run cannot head the list."""
        # Only pupils' attempts can tell what a teacher's own kind of exercise exposes.
        told: dict[str, set[str]] = defaultdict(set)
        for question in self.totals.answered:
            told[question.exercise].update(question.tests)
        found = [
            CommonMistake(mistake, pupils, self.totals.made[id], self._to_project(id, told))
            for id, mistake in MISTAKES.items()
            if (pupils := self.totals.made_by[id])
        ]
        return sorted(found, key=lambda common: (-common.pupils, -common.times))

    def _to_project(self, mistake: str, told: dict[str, set[str]]) -> Place | None:
        """Of the exercises that expose it, the one that caught most pupils, or else the first."""
        places = self.places.values()
        exposing = [place for place in places if mistake in place.exposes]
        exposing += [p for p in places if not p.exposes and mistake in told.get(p.id, ())]
        return max(exposing, key=lambda place: self.totals.caught[mistake, place.id], default=None)


def _rank(pupil: Pupil, hide_names: bool) -> float | str:
    """A sort key. Alphabetical order would give hidden names away."""
    return (pupil.hidden_number or math.inf) if hide_names else alphabetical(pupil.nickname)


def name_shown(pupil: Pupil, hide_names: bool) -> str:
    return f"Pupil {pupil.hidden_number or '?'}" if hide_names else pupil.nickname
