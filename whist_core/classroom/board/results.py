"""What the board says about a class at one moment."""

import math
from collections import Counter
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from whist_core.classroom.board.exercises import ONE_MOVE, Place, places_in
from whist_core.classroom.board.tallies import PRACTICE, FirstTries, Tally
from whist_core.classroom.posts import plain
from whist_core.classroom.storage.class_file import Pupil
from whist_core.course.lessons import Lesson
from whist_core.teaching.mistakes import MISTAKES, Mistake

ELSEWHERE = Lesson("?", "Other exercises")
OWN = Lesson("!", "Your questions and puzzles")


@dataclass(frozen=True)
class Row:
    """One pupil. `page` is a lesson's file, "tables", "puzzle", "" for the course page or None."""

    pupil: Pupil
    name: str
    page: str | None
    tally: Tally
    scores: dict[str, FirstTries]

    def score_in(self, lesson: Lesson) -> FirstTries:
        return self.scores.get(lesson.file, FirstTries())

    def done_in(self, lesson: Lesson) -> int:
        return len(self.tally.done.intersection(lesson.exercise_ids))

    @property
    def score(self) -> FirstTries:
        return sum(self.scores.values(), FirstTries())

    @property
    def mistakes(self) -> list[tuple[Mistake, int]]:
        """This pupil's named mistakes and how often each was made, the commonest first."""
        times = Counter({id: made.total() for id, made in self.tally.made.items()})
        return [(MISTAKES[id], count) for id, count in times.most_common()]

    @property
    def last_mistake(self) -> Mistake | None:
        return MISTAKES.get(self.tally.last.mistake or "") if self.tally.last else None


class CommonMistake(NamedTuple):
    mistake: Mistake
    pupils: int
    times: int
    to_project: Place | None


class Results:
    def __init__(
        self,
        lessons: list[Lesson],
        tallies: dict[Pupil, Tally],
        pages: dict[int, str],
        hide_names: bool = False,
    ) -> None:
        self.lessons, self.places = lessons, places_in(lessons)
        self._practice = {
            f"{id}-{part}": place.lesson for id, place in self.places.items() for part in PRACTICE
        }
        in_order = sorted(tallies.items(), key=lambda item: _rank(item[0], hide_names))
        files = {"tables", "puzzle", *(lesson.file for lesson in lessons)}
        pages = {id: page if page in files else "" for id, page in pages.items()}
        self.rows = [
            Row(one, name_shown(one, hide_names), pages.get(one.id), tally, self._scores(tally))
            for one, tally in in_order
        ]

    def place_of(self, exercise: str) -> Place | None:
        """A vote on one move of an exercise belongs with that exercise."""
        return self.places.get(exercise) or self.places.get(exercise.removesuffix(ONE_MOVE))

    def lesson_of(self, exercise: str) -> Lesson:
        if place := self.place_of(exercise):
            return place.lesson
        is_own = exercise.startswith(("asked-", "puzzle-"))
        return self._practice.get(exercise, OWN if is_own else ELSEWHERE)

    def _scores(self, tally: Tally) -> dict[str, FirstTries]:
        scores: dict[str, FirstTries] = {}
        for exercise, score in tally.first_tries.items():
            file = self.lesson_of(exercise).file
            scores[file] = scores.get(file, FirstTries()) + score
        return scores

    @property
    def marked_lessons(self) -> list[Lesson]:
        """The lessons that have exercises, or in which a pupil has a first try."""
        scored = {file for row in self.rows for file in row.scores}
        lessons = [*self.lessons, OWN, ELSEWHERE]
        return [lesson for lesson in lessons if lesson.exercises or lesson.file in scored]

    @property
    def begun_lessons(self) -> list[Lesson]:
        return [
            lesson
            for lesson in self.marked_lessons
            if any(lesson.file in row.scores or row.done_in(lesson) for row in self.rows)
        ]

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
        return sum((row.score for row in self.rows), FirstTries())

    def score_at(self, exercise: str) -> FirstTries:
        return sum((row.tally.score_at(exercise) for row in self.rows), FirstTries())

    def practised_at(self, exercise: str) -> list[tuple[str, FirstTries]]:
        """The class's score in each topic that has been practised there."""
        ids = {title: f"{exercise}-{part}" for part, title in PRACTICE.items()}
        scores = ((title, self.score_at(id)) for title, id in ids.items() if id not in self.places)
        return [(title, score) for title, score in scores if score.tries]

    def score_in(self, lesson: Lesson) -> FirstTries:
        return sum((row.score_in(lesson) for row in self.rows), FirstTries())

    def finishers(self, exercise: str) -> int:
        return sum(exercise in row.tally.done for row in self.rows)

    @property
    def mistakes(self) -> list[CommonMistake]:
        """Sorted by how many pupils made each, so one pupil's bad run cannot head the list."""
        found = []
        for mistake in MISTAKES.values():
            made = [row.tally.made[mistake.id] for row in self.rows if mistake.id in row.tally.made]
            if made:
                caught = Counter(exercise for one in made for exercise in one)
                times = sum(one.total() for one in made)
                place = self._to_project(mistake.id, caught)
                found.append(CommonMistake(mistake, len(made), times, place))
        return sorted(found, key=lambda common: (-common.pupils, -common.times))

    def _to_project(self, mistake: str, caught: Counter[str]) -> Place | None:
        """Of the exercises that expose it, the one that caught most pupils, or else the first."""
        exposing = [place for place in self.places.values() if mistake in place.exposes]
        # Only pupils' attempts can tell what a teacher's own kind of exercise exposes.
        told = {id for row in self.rows for id in row.tally.tested.get(mistake, ())}
        exposing += [p for p in self.places.values() if p.id in told and not p.exposes]
        return max(exposing, key=lambda place: caught[place.id], default=None)


def _rank(pupil: Pupil, hide_names: bool) -> float | str:
    """A sort key. Alphabetical order would give hidden names away."""
    return (pupil.hidden_number or math.inf) if hide_names else plain(pupil.nickname)


def name_shown(pupil: Pupil, hide_names: bool) -> str:
    return f"Pupil {pupil.hidden_number or '?'}" if hide_names else pupil.nickname
