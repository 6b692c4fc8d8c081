"""Homework in the class file: the answers and code of each file, so that it can be taken out."""

import json
import time
from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple
from weakref import WeakKeyDictionary

from whist_core.classroom.posts import CodeCell, LessonCode, Refused
from whist_core.classroom.storage.class_file import ClassFile, Pupil, adding_attempts
from whist_core.classroom.storage.locked_file import PRIVATE_INDEX
from whist_core.rules.wording import dated
from whist_core.teaching.progress import Attempt

MOST_LESSONS_OF_CODE = 20
_HOLDING = "SELECT attempts.id, pupil FROM json_each(?) CROSS JOIN attempts ON attempts.id = value"
_LISTED = "SELECT pupil, id, added FROM homework ORDER BY added DESC"

# By file id, how many answers it has, and how many of them no other file has.
_Counts = dict[str, tuple[int, int]]
# A cache for each class: by pupil, the ids and times of their files, and those files' counts.
_COUNTED: WeakKeyDictionary[ClassFile, dict[int, tuple[dict[str, int], _Counts]]] = (
    WeakKeyDictionary()
)


class AddedFile(NamedTuple):
    """`only_here` is how many of its `answers` are in none of the pupil's other files.

    `code_from` has the titles of the lessons whose code it brought.
    """

    id: str
    added: int
    answers: int
    only_here: int
    code_from: list[str]

    @property
    def day(self) -> str:
        moment = datetime.fromtimestamp(self.added / 1000)
        return f"{dated(moment)}, {moment:%H:%M}"


def add_homework(
    file: ClassFile, pupil: int, id: str, attempts: list[Attempt], new: list[Attempt]
) -> None:
    """Add the `new` ones among `attempts`, which are all or part of the file with this `id`.

    An answer that the class had from anywhere but homework is not counted as the file's.
    """
    files = _answers_by_file(file, pupil)
    from_homework = {a.id for a in new}.union(*files.values())
    if answers := files.get(id, set()) | ({a.id for a in attempts} & from_homework):
        row = pupil, id, int(time.time() * 1000), json.dumps(sorted(answers))
        noting = "REPLACE INTO homework VALUES (?, ?, ?, ?)", [row]
        back = "DELETE FROM undone_answers WHERE pupil = ? AND id = ?", [(pupil, a.id) for a in new]
        file.change(adding_attempts(pupil, new, is_homework=True), noting, back)


def add_code(file: ClassFile, pupil: int, id: str, code: LessonCode) -> None:
    """Keep one lesson's code as part of the file with this `id`."""
    others = "SELECT 1 FROM homework_code WHERE pupil = ? AND file = ? AND lesson != ?"
    if len(file.rows(others, pupil, id, code.title)) >= MOST_LESSONS_OF_CODE:
        raise Refused(400, f"A file may have code from {MOST_LESSONS_OF_CODE} lessons.")
    listed = pupil, id, int(time.time() * 1000)
    row = pupil, id, code.title, json.dumps(code.cells)
    file.change(
        ("INSERT OR IGNORE INTO homework VALUES (?, ?, ?, '[]')", [listed]),
        ("REPLACE INTO homework_code VALUES (?, ?, ?, ?)", [row]),
    )


def code_of(file: ClassFile, pupil: int, id: str) -> list[LessonCode]:
    query = "SELECT lesson, cells FROM homework_code WHERE pupil = ? AND file = ? ORDER BY rowid"
    return [
        LessonCode(title, [CodeCell(*cell) for cell in json.loads(cells)])
        for title, cells in file.rows(query, pupil, id)
    ]


def undo_homework(file: ClassFile, pupil: int, id: str) -> None:
    """Leave the record as if that file had never been added."""
    files = _answers_by_file(file, pupil)
    only_here = [(pupil, one) for one in files.pop(id, set()).difference(*files.values())]
    file.change(
        ("DELETE FROM attempts WHERE pupil = ? AND id = ?", only_here),
        ("REPLACE INTO undone_answers VALUES (?, ?)", only_here),
        ("DELETE FROM homework WHERE pupil = ? AND id = ?", [(pupil, id)]),
        ("DELETE FROM homework_code WHERE pupil = ? AND file = ?", [(pupil, id)]),
    )


def undone_answers(file: ClassFile, pupil: int) -> set[str]:
    """The ids of answers that were taken out. A device that fetched them would post them back."""
    return {id for (id,) in file.rows("SELECT id FROM undone_answers WHERE pupil = ?", pupil)}


def files_added(file: ClassFile) -> list[tuple[Pupil, AddedFile]]:
    """The latest first. Answers are read only for a pupil whose files have changed."""
    rows, counted = file.rows(_LISTED), _COUNTED.get(file, {})
    times: dict[int, dict[str, int]] = defaultdict(dict)
    for pupil, id, added in rows:
        times[pupil][id] = added
    _COUNTED[file] = counted = {
        pupil: counted[pupil]
        if pupil in counted and counted[pupil][0] == theirs
        else (theirs, _count_answers(file, pupil))
        for pupil, theirs in times.items()
    }
    pupils = {pupil.id: pupil for pupil in file.pupils()}
    titles = defaultdict(list)
    for pupil, id, title in file.rows("SELECT pupil, file, lesson FROM homework_code"):
        titles[pupil, id].append(title)
    return [
        (pupils[pupil], AddedFile(id, added, *counts, titles[pupil, id]))
        for pupil, id, added in rows
        if pupil in pupils and (counts := counted[pupil][1].get(id))
    ]


def _count_answers(file: ClassFile, pupil: int) -> _Counts:
    files = _answers_by_file(file, pupil)
    copies = Counter(answer for answers in files.values() for answer in answers)
    return {id: (len(ids), sum(copies[one] == 1 for one in ids)) for id, ids in files.items()}


def holders_of(file: ClassFile, answers: Iterable[str]) -> dict[str, list[int]]:
    """The pupils whose records have each of these answers, by its id, if any has."""
    # Built at the first call, since many classes are never set homework.
    file.rows(f"CREATE INDEX IF NOT EXISTS {PRIVATE_INDEX} ON attempts (id)")
    holders = defaultdict(list)
    for answer, pupil in file.rows(_HOLDING, json.dumps(sorted(set(answers)))):
        holders[answer].append(pupil)
    return holders


def _answers_by_file(file: ClassFile, pupil: int) -> dict[str, set[str]]:
    rows = file.rows("SELECT id, answers FROM homework WHERE pupil = ?", pupil)
    return {id: set(json.loads(answers)) for id, answers in rows}
