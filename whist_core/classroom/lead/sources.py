"""Where a question for the class comes from. A source is stored, so a restart finds it again."""

import secrets
from typing import NamedTuple

from whist_core.activities.exercises.voting import question_in
from whist_core.classroom.board.exercises import activity_in
from whist_core.classroom.board.syllabus import ASKED_PUZZLES
from whist_core.course.cell_code import called, last_call
from whist_core.course.steps import Exercise, Step
from whist_core.games.knockout.puzzles.layout import Layout
from whist_core.rules.chance import chance
from whist_core.rules.errors import WhistError
from whist_core.teaching.mistakes import MISTAKES
from whist_core.teaching.named_mistakes import Mistake
from whist_core.teaching.practice.fresh_questions import question_for
from whist_core.teaching.puzzles.entry import Entry
from whist_core.teaching.questions.question import Question

_LEVEL = "medium"
_NO_VOTE = (
    "whole_game",
    "ladder",
    "worked_deals",
    "practice",
    "puzzles",
    "find_chance",
    "enter_players",
    "try_maxim",
    "check_rule",
    "play_own_rules",
)


class Source(NamedTuple):
    """`text` is a "cell", a "puzzle" file, a "mistake" and a seed, or a game and a "bank" line.

    Votes count to `exercise`.
    """

    kind: str
    text: str
    exercise: str

    @classmethod
    def about(cls, mistake: Mistake) -> "Source":
        return cls("mistake", f"{mistake.id} {secrets.randbits(48)}", f"asked-{mistake.topic}")

    @classmethod
    def from_bank(cls, entry: Entry) -> "Source":
        return cls("bank", f"{entry.game}\t{entry.as_line()}", ASKED_PUZZLES)

    @property
    def entry(self) -> Entry | None:
        game, _, line = self.text.partition("\t")
        return Entry.from_line(game, line) if self.kind == "bank" else None

    @property
    def is_fresh(self) -> bool:
        """Whether its exercise has a new question each time, and so a new first try."""
        return self.kind in ("mistake", "bank")

    @property
    def mistake(self) -> Mistake | None:
        return MISTAKES[self.text.split()[0]] if self.kind == "mistake" else None

    def question(self) -> Question:
        """Build the question, which can be slow. Raises WhistError if it has no vote."""
        if self.mistake:
            return question_for(self.mistake, _LEVEL, chance("asked", self.text))
        if entry := self.entry:
            return entry.as_question()
        if self.kind == "puzzle":
            return question_in(Layout.from_text(self.text).activity(""))
        if activity := activity_in(self.text):
            return question_in(activity)
        raise WhistError(
            "This exercise needs its lesson's code to run. Send everyone to it instead."
        )


def has_a_vote(exercise: Exercise) -> bool:
    """Whether the class can probably vote on it, judged from its call without building it."""
    call = last_call(exercise.source)
    return call is not None and called(call) not in _NO_VOTE


def source_of(step: Step) -> Source | None:
    """None for a step that has nothing to vote on."""
    if (exercise := step.exercise) and has_a_vote(exercise):
        return Source("cell", exercise.source, exercise.id)
    return None
