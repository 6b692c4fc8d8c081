"""Class files of any size, in which simulated pupils have done the real course and practised."""

import random
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path

from whist_core.classroom.board.exercises import places_in
from whist_core.classroom.storage.class_file import ClassFile
from whist_core.classroom.storage.schema import VERSION
from whist_core.course.lessons import LESSONS, lessons_in
from whist_core.teaching.mistakes import MISTAKES
from whist_core.teaching.progress import Attempt
from whist_core.teaching.topics import ALL_TOPICS

_BUILT = Path(tempfile.gettempdir(), "whist-big-classes")
_FIRST_ANSWER_AT = 1_700_000_000_000
_MS_BETWEEN_ANSWERS = 3_600_000
_DIFFERENT_RECORDS = 20
_RECORDS = """CREATE TEMP TABLE records (
    turn, record, exercise, at, is_right, is_first, mistake, tests, kind, PRIMARY KEY (turn, record)
)"""
# Pupils take turns, as in a lesson, so each one's answers are spread through the whole file.
_DEAL_OUT = f"""
INSERT INTO attempts (pupil, id, exercise, at, is_right, is_first, mistake, tests, given, kind)
SELECT pupils.id, lower(hex(randomblob(8))), exercise, at, is_right, is_first, mistake, tests,
    at, kind
FROM records CROSS JOIN pupils WHERE pupils.id % {_DIFFERENT_RECORDS} = record
ORDER BY turn, record"""


def big_class(folder: Path, pupils: int = 300, answers: int = 3000) -> Path:
    """A class file in `folder`, where each pupil has that many answers. Each size is built once."""
    built = _BUILT / f"{pupils}-pupils-{answers}-answers-format-{VERSION}.sqlite"
    if not built.exists():
        _BUILT.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=_BUILT) as unfinished:
            _build(path := Path(unfinished, built.name), pupils, answers)
            path.replace(built)
    return Path(shutil.copy(built, folder))


def answers_of_a_pupil(seed: int) -> Iterator[Attempt]:
    """The course and then practice, without end. A wrong answer is followed by another try."""
    luck, at = random.Random(seed), _FIRST_ANSWER_AT
    skill = luck.uniform(0.55, 0.95)
    for exercise, tests in _questions(luck):
        first, right = True, False
        while not right:
            at, id = at + _MS_BETWEEN_ANSWERS, luck.randbytes(8).hex()
            right = tests is None or luck.random() < skill
            if tests is None:
                yield Attempt.finish(exercise, at, id)
            else:
                mistake = luck.choice(tests) if tests and not right else None
                yield Attempt(exercise, at, right, first, mistake, tests, id)
            first = False


def _questions(luck: random.Random) -> Iterator[tuple[str, tuple[str, ...] | None]]:
    """Each exercise's id and the mistakes that it tests, or None if it is not marked."""
    lessons = lessons_in(LESSONS)
    places = places_in(lessons)
    for lesson in lessons:
        for exercise in lesson.exercises:
            yield exercise.id, places[exercise.id].exposes if exercise.prompt else None
    tested_by = {topic: tuple(luck.sample(list(MISTAKES), 2)) for topic in ALL_TOPICS}
    while True:
        topic = luck.choice(list(tested_by))
        for _ in range(10):
            yield f"practice-{topic}", tested_by[topic][: luck.randint(0, 2)]


def _build(path: Path, pupils: int, answers: int) -> None:
    with closing(ClassFile(path)) as file:
        file.add_listed([f"Pupil {number}" for number in range(1, pupils + 1)])
    rows = (
        (turn, seed, a.exercise, a.at, a.right, a.first, a.mistake, " ".join(a.tests), a.kind)
        for seed in range(_DIFFERENT_RECORDS)
        for turn, a in enumerate(islice(answers_of_a_pupil(seed), answers))
    )
    with closing(sqlite3.connect(path)) as db, db:
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA cache_size = -200000")
        db.execute(_RECORDS)
        db.executemany("INSERT INTO records VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)
        db.execute(_DEAL_OUT)
