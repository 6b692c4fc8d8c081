"""The class's results as the lines of a spreadsheet: by pupil, and by answer."""

import time
from collections import Counter
from collections.abc import Iterator
from functools import cache, partial

from whist_core.classroom.board.exercises import ONE_MOVE
from whist_core.classroom.board.families import Climb
from whist_core.classroom.board.results import Results, Row
from whist_core.classroom.board.syllabus import ASKED_PUZZLES
from whist_core.classroom.board.tallies import CountedAs
from whist_core.classroom.csv_files import Line, as_text
from whist_core.classroom.storage import sql
from whist_core.classroom.storage.class_file import ClassFile
from whist_core.classroom.storage.marks import device_times
from whist_core.games.knockout.puzzles.layout import PUZZLE
from whist_core.teaching.mistakes import MISTAKES
from whist_core.teaching.puzzles.tries import family_of

ANSWER_HEADINGS: Line = [
    *("Nickname", "Pupil", "Time", "Lesson", "Exercise"),
    *("First try", "Right", "Mistake"),
]
_LADDER_HEADINGS = ("Ladder games", "Ladder games won", "Highest beaten")


def by_pupil(results: Results) -> Iterator[Line]:
    """A line for each pupil. Counts have columns of their own, as 3/4 would become a date."""
    lessons = results.marked_lessons
    counts = ("exercises done", "first tries", "right first time")
    # The nickname is first: only there are its quotes respected where `;` separates columns.
    yield [
        *("Nickname", "Pupil", "First tries", "Right first time", "Stuck", "Commonest mistake"),
        *(as_text(f"{lesson.title}: {count}") for lesson in lessons for count in counts),
        *(f"{one.title}: {count}" for one in results.themes for count in counts[1:]),
        *(_LADDER_HEADINGS if results.rungs else ()),
    ]
    for row in results.rows:
        line: Line = [as_text(row.pupil.nickname), row.pupil.id, row.score.tries, row.score.right]
        line += [_yes(row.tally.is_stuck), row.mistakes[0][0].belief if row.mistakes else ""]
        for lesson in lessons:
            line += [row.done_in(lesson), row.score_in(lesson).tries, row.score_in(lesson).right]
        for score in (row.tally.score_at(one.exercise) for one in results.themes):
            line += [score.tries, score.right]
        if results.rungs:
            line += Climb.of(row.tally, results.rungs)
        yield line


def exercise_names(results: Results, file: ClassFile) -> dict[str, str]:
    """What to call each puzzle, theme and ladder game that has an attempt. No two are alike."""
    titles = {id: title for id, title, _ in file.rows(sql.PUZZLES)}
    tried = {question.exercise for question in results.totals.answered}.union(results.totals.done)
    times: Counter[str] = Counter()
    names = {one.exercise: one.title for one in results.themes}
    names[ASKED_PUZZLES] = "A graded puzzle, asked of the class"
    for rung in results.rungs:
        names |= {rung.played: rung.title, rung.won: f"{rung.title}: won"}
    for id in sorted(tried - results.places.keys()):
        if id.startswith(f"{PUZZLE}-"):
            puzzle = id.removesuffix(ONE_MOVE)
            name = titles.get(puzzle, "A puzzle that is not on your list")
            name += "" if id == puzzle else ", one move"
            times[name] += 1
            names[id] = name if times[name] == 1 else f"{name} ({times[name]})"
    return names


def by_answer(results: Results, row: Row, file: ClassFile, names: dict[str, str]) -> Iterator[Line]:
    """One pupil's lines under `ANSWER_HEADINGS`. A finish is neither right nor wrong."""
    nickname, id = as_text(row.pupil.nickname), row.pupil.id
    # Few pupils have such times, and looking for them reads all their attempts again.
    old_times = cache(partial(device_times, file, id))

    @cache
    def described(exercise: str, counted: CountedAs, right: int, mistake: str | None) -> Line:
        marks = [_yes(counted is CountedAs.FIRST_TRY), _yes(bool(right))]
        return [
            as_text(results.lesson_of(exercise).title),
            as_text(names.get(family_of(exercise) or exercise, exercise)),
            *(["", ""] if counted is CountedAs.FINISH else marks),
            MISTAKES[mistake].belief if mistake else "",
        ]

    for (given, arrival, exercise, _, right, _, mistake, _), counted in row.tally.itemised(
        file, id
    ):
        when = _local_time(given or old_times().get(arrival, 0))
        yield [nickname, id, when, *described(exercise, counted, right, mistake)]


def _local_time(milliseconds: int) -> str:
    # Windows cannot give a local time for the first days of 1970, where a flat battery starts.
    seconds = max(milliseconds / 1000, 2 * 86_400)
    return time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(seconds))


def _yes(fact: bool) -> str:
    return "yes" if fact else "no"
