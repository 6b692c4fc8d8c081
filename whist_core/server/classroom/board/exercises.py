"""Where each exercise is in the course, what it asks, and which mistakes it would expose."""

import ast
from dataclasses import dataclass
from functools import lru_cache
from typing import Any
from urllib.parse import quote

from whist_core.activities.exercises.exercise import Exercise
from whist_core.course.cell_code import called, last_call, text_given
from whist_core.course.lessons import Lesson
from whist_core.widgets import game_calls as cells


@dataclass(frozen=True)
class Place:
    id: str
    lesson: Lesson
    number: int
    prompt: str
    exposes: tuple[str, ...]

    @property
    def link(self) -> str:
        return f"voila/render/{quote(self.lesson.file)}#{self.id}"


def places_in(lessons: list[Lesson]) -> dict[str, Place]:
    """Exercises by id, in the order of the course."""
    places: dict[str, Place] = {}
    for lesson in lessons:
        # Backwards, since an id is its first cell's.
        read = (_read(cell.source) for cell in lesson.cells[::-1] if cell.cell_type == "code")
        asked = {id: (prompt, exposes) for id, prompt, exposes in filter(None, read)}
        for number, id in enumerate(lesson.exercises, 1):
            prompt, exposes = asked.get(id, (id.replace("-", " ").capitalize(), ()))
            places[id] = Place(id, lesson, number, prompt, exposes)
    return places


@lru_cache(maxsize=1024)
def _read(source: str) -> tuple[str, str, tuple[str, ...]] | None:
    call = last_call(source)
    if call and (id := text_given(call, 0, "id")) and (ask := text_given(call, 1, "prompt")):
        return id, ask, _exposed_by(call)
    return None


def _exposed_by(call: ast.Call) -> tuple[str, ...]:
    """Ask the engine, if this is one of our own calls with plain values. No cell is run."""
    make: Any = getattr(cells, called(call), None)
    # A play_out exposes none, and its proof could hold up the whole class.
    if make in (None, cells.play_out) or getattr(make, "__module__", None) != cells.__name__:
        return ()
    try:
        named = {str(word.arg): ast.literal_eval(word.value) for word in call.keywords}
        activity = make(*map(ast.literal_eval, call.args), **named)
        return activity.question.exposes() if isinstance(activity, Exercise) else ()
    except Exception:  # A teacher's slip in one cell shows in the lesson. The board goes on.
        return ()
