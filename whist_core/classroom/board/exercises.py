"""Where each exercise is in the course, what it asks, and which mistakes it would expose."""

import ast
from dataclasses import dataclass
from functools import lru_cache

from whist_core import widgets
from whist_core.activities.exercises.one_question import OneQuestion
from whist_core.course.cell_code import TABLE_CALLS, called, last_call
from whist_core.course.lessons import Lesson
from whist_core.table.activity import Activity
from whist_core.widgets import study_calls

# One move does not finish a round to play out, so a vote's exercise id gets this suffix.
ONE_MOVE = "-move"


@dataclass(frozen=True)
class Place:
    id: str
    lesson: Lesson
    step: int
    prompt: str
    exposes: tuple[str, ...]

    @property
    def link(self) -> str:
        return f"{self.lesson.address()}#{self.id}"


def places_in(lessons: list[Lesson]) -> dict[str, Place]:
    """Exercises by id, in the order of the course."""
    places = {}
    for lesson in lessons:
        for exercise in lesson.exercises:
            prompt = exercise.prompt or exercise.id.replace("-", " ").capitalize()
            # The calls that take no prompt, such as a whole game, ask no question.
            exposes = _exposed_by(exercise.source) if exercise.prompt else ()
            places[exercise.id] = Place(exercise.id, lesson, exercise.step, prompt, exposes)
    return places


def activity_in(source: str) -> Activity | None:
    """A cell's table, if it is one of our own calls with plain values. No cell is run."""
    call = last_call(source)
    if call is None or called(call) not in TABLE_CALLS:
        return None
    try:
        named = {str(word.arg): ast.literal_eval(word.value) for word in call.keywords}
        made: Activity = getattr(widgets, called(call))(*map(ast.literal_eval, call.args), **named)
    except Exception:  # A teacher's slip in one cell shows in the lesson. The board goes on.
        return None
    return made


@lru_cache(maxsize=1024)
def _exposed_by(source: str) -> tuple[str, ...]:
    call = last_call(source)
    assert call
    # Puzzles and study tools expose none, and building one can be slow enough to stall the board.
    is_quick = called(call) != "play_out" and not hasattr(study_calls, called(call))
    activity = activity_in(source) if is_quick else None
    return activity.question.exposes() if isinstance(activity, OneQuestion) else ()
