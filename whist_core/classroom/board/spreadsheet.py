"""The class's results as CSV that a spreadsheet opens without mangling or running anything."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from functools import lru_cache

from whist_core.classroom.board.exercises import ONE_MOVE
from whist_core.classroom.board.results import Results, Row
from whist_core.classroom.board.tallies import CountedAs
from whist_core.classroom.storage import sql
from whist_core.classroom.storage.class_file import ClassFile
from whist_core.games.knockout.puzzles.layout import PUZZLE
from whist_core.teaching.mistakes import MISTAKES

Line = list[str | int]

ANSWER_HEADINGS: Line = [
    *("Nickname", "Pupil", "Time", "Lesson", "Exercise"),
    *("First try", "Right", "Mistake"),
]
_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_LOOKS_LIKE_A_VALUE = re.compile(rf"true|false|{_MONTH}[\W_]*\d[\d\W]*", re.IGNORECASE)


def as_csv(lines: Iterable[Line]) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(lines)
    return text.getvalue().encode()


@lru_cache(maxsize=1024)
def as_text(words: str) -> str:
    """With an apostrophe in front, if a spreadsheet might see a formula, number or date."""
    kind = unicodedata.category(words[0]) if words else "L"
    safe = (kind[0] == "L" or kind == "So") and not _LOOKS_LIKE_A_VALUE.fullmatch(words)
    return words if safe else f"'{words}"


def by_pupil(results: Results) -> Iterator[Line]:
    """A line for each pupil. Counts have columns of their own, as 3/4 would become a date."""
    lessons = results.marked_lessons
    counts = ("exercises done", "first tries", "right first time")
    # The nickname is first: only there are its quotes respected where `;` separates columns.
    yield [
        *("Nickname", "Pupil", "First tries", "Right first time", "Stuck", "Commonest mistake"),
        *(as_text(f"{lesson.title}: {count}") for lesson in lessons for count in counts),
    ]
    for row in results.rows:
        line: Line = [as_text(row.pupil.nickname), row.pupil.id, row.score.tries, row.score.right]
        line += [_yes(row.tally.is_stuck), row.mistakes[0][0].belief if row.mistakes else ""]
        for lesson in lessons:
            line += [row.done_in(lesson), row.score_in(lesson).tries, row.score_in(lesson).right]
        yield line


def puzzle_names(results: Results, file: ClassFile) -> dict[str, str]:
    """What to call each puzzle that has an attempt, by its id. No two are called the same."""
    titles = {id: title for id, title, _ in file.rows(sql.PUZZLES)}
    tried = {id for row in results.rows for id in row.tally.answered | row.tally.done}
    times: Counter[str] = Counter()
    names = {}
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
    nickname = as_text(row.pupil.nickname)
    for moment, attempt, counted in row.tally.itemised(file, row.pupil.id):
        marks = [_yes(counted is CountedAs.FIRST_TRY), _yes(attempt.right)]
        yield [
            nickname,
            row.pupil.id,
            # A class file from before version 4 has only the device's time.
            _local_time(moment.given or attempt.at),
            as_text(results.lesson_of(attempt.exercise).title),
            as_text(names.get(attempt.exercise, attempt.exercise)),
            *(["", ""] if counted is CountedAs.FINISH else marks),
            MISTAKES[attempt.mistake].belief if attempt.mistake else "",
        ]


def _local_time(milliseconds: int) -> str:
    # Windows cannot give a local time for the first days of 1970, where a flat battery starts.
    seconds = max(milliseconds / 1000, 2 * 86_400)
    return f"{datetime.fromtimestamp(seconds, UTC).astimezone():%Y-%m-%d %H:%M:%S}"


def _yes(fact: bool) -> str:
    return "yes" if fact else "no"
