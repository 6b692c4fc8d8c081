"""Which lesson and topic an attempt counts to."""

import re
from dataclasses import dataclass

from whist_core.classroom.board.exercises import ONE_MOVE
from whist_core.course.lessons import Lesson
from whist_core.rules.registry import GAMES
from whist_core.teaching.puzzles.tries import family_of
from whist_core.teaching.topics import ALL_TOPICS, TOPICS
from whist_core.teaching.verdicts import topic_tested

ELSEWHERE = Lesson("?", "Other exercises")
OWN = Lesson("!", "Your questions and puzzles")
# Where votes on graded puzzles are recorded, so that they move no pupil's level.
ASKED_PUZZLES = "asked-puzzles"
# Practice records its many questions under its own id and one of these.
PRACTICE = {id: topic.title for id, topic in ALL_TOPICS.items()} | {"test": "Mixed test"}
_PRACTICE_ENDINGS = tuple(f"-{part}" for part in PRACTICE)
_BY_LESSON = {topic.lesson: id for id, topic in TOPICS.items()}
# As in practice-trumps, practice-test, asked-trumps and puzzle-trumps-0123456789.
_NAMED = re.compile(rf".+?-({'|'.join(TOPICS)}|test)(-[0-9a-f]{{10}})?")


@dataclass(frozen=True, eq=False, slots=True)
class Question:
    """An exercise with the mistakes that it `tests`. A class's tallies share one of each.

    All the graded puzzles of one game and theme are one question, whose `exercise` is their family.
    A taster, as in Five minutes, is met before any teaching, so it shows no mistake or verdict.
    """

    exercise: str
    tests: tuple[str, ...]
    topic: str | None
    is_practice: bool
    is_puzzle: bool = False
    is_taster: bool = False


class Syllabus:
    """All that tallies depend on in a course. `files` has each exercise's lesson.

    `off_path` are the files of those that are reached only by a tile.
    """

    def __init__(self, lessons: list[Lesson]) -> None:
        self.files = {id: lesson.file for lesson in lessons for id in lesson.exercise_ids}
        self.off_path = {lesson.file for lesson in lessons if not lesson.is_on_path}
        self._topics = {lesson.file: _BY_LESSON.get(lesson.number or 0) for lesson in lessons}
        self._questions: dict[tuple[str, str], Question] = {}
        self._families: dict[tuple[str, str], Question] = {}

    def file_of(self, exercise: str) -> str:
        """The file of its lesson, of `OWN` or of `ELSEWHERE`."""
        if file := self._placed_in(exercise):
            return file
        # Practice adds a topic to its own id. Puzzles and the ladder add a game, and more.
        owners = [exercise.removesuffix(ending) for ending in _PRACTICE_ENDINGS]
        owners += [exercise.rpartition(f"-{game}-")[0] for game in GAMES]
        other = OWN if exercise.startswith(("asked-", "puzzle-")) else ELSEWHERE
        return next((self.files[id] for id in owners if id in self.files), other.file)

    def question(self, exercise: str, tests: str) -> Question:
        if not (question := self._questions.get((exercise, tests))):
            question = self._questions[exercise, tests] = self._new_question(exercise, tests)
        return question

    def _new_question(self, exercise: str, tests: str) -> Question:
        names, is_placed = tuple(tests.split()), exercise in self.files
        if exercise == ASKED_PUZZLES:
            return Question(exercise, names, None, is_practice=True, is_puzzle=True)
        if not is_placed and (family := family_of(exercise)):
            question = Question(family, names, None, is_practice=False, is_puzzle=True)
            return self._families.setdefault((family, tests), question)
        is_practice = not is_placed and exercise.endswith(_PRACTICE_ENDINGS)
        topic = self._topic_of(exercise, names)
        is_taster = self.file_of(exercise) in self.off_path
        return Question(exercise, names, topic, is_practice, is_taster=is_taster)

    def _placed_in(self, exercise: str) -> str | None:
        """A vote on one move of an exercise belongs with that exercise."""
        return self.files.get(exercise) or self.files.get(exercise.removesuffix(ONE_MOVE))

    def _topic_of(self, exercise: str, tests: tuple[str, ...]) -> str | None:
        """None in later lessons, where a miss may only be poor play."""
        if file := self._placed_in(exercise):
            topic = self._topics[file]
            return topic and topic_tested(tests, topic)
        if named := _NAMED.fullmatch(exercise):
            return topic_tested(tests, named[1] if named[1] in TOPICS else None)
        return None
