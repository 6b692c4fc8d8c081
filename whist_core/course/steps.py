"""A lesson's cells, cut into the steps that a pupil is shown one at a time."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from whist_core.course.cell_code import prompt_in, without_id


@dataclass(frozen=True)
class Cell:
    """Markdown or code, as the web tutorial plays it. `number` is its place in the notebook.

    A cell that repeats an earlier one's id has none, and its `original` is the cell as written.
    One that `starts_step` has the tag new-step.
    """

    number: int
    source: str
    is_code: bool
    attachments: Mapping[str, Any] = field(default_factory=dict)
    is_table: bool = False
    id: str = ""
    original: "Cell | None" = None
    starts_step: bool = False


@dataclass(frozen=True)
class Exercise:
    """A table that counts in a pupil's progress. `step` is the number that pupils see."""

    id: str
    step: int
    source: str

    @cached_property
    def prompt(self) -> str:
        """Empty unless the cell gives it as plain text."""
        return prompt_in(self.source)


@dataclass(frozen=True)
class Step:
    """The cells up to a table, or up to the next cell that is tagged new-step.

    Words between a table and the next heading are about that table, so they stay in its step.
    The cells left over at the end are the recap, which shares its screen with the stars.
    """

    cells: tuple[Cell, ...]
    exercise: Exercise | None = None
    is_recap: bool = False

    @cached_property
    def title(self) -> str:
        """Its table's prompt, or else its first heading."""
        prompts = (prompt_in(cell.source) for cell in self.cells if cell.is_table)
        headings = (
            c.source.lstrip("# \n").partition("\n")[0] for c in self.cells if _is_heading(c)
        )
        return next(filter(None, (*prompts, *headings)), "")


def each_id_once(cells: Iterable[Cell], taken: set[str]) -> Iterator[Cell]:
    """An id is its first cell's. A later cell with it can be played, but records nothing."""
    for cell in cells:
        if cell.id in taken:
            yield replace(cell, source=without_id(cell.source), id="", original=cell)
        else:
            yield cell
        if cell.id:
            taken.add(cell.id)


def steps_of(cells: Iterable[Cell], undrawn: frozenset[str]) -> tuple[Step, ...]:
    """A table whose id is among the `undrawn` ends a step, but is no exercise."""
    steps: list[Step] = []
    waiting: list[Cell] = []
    for cell in cells:
        if steps and _opens_topic(cell) and not any(c.is_code or _opens_topic(c) for c in waiting):
            steps[-1], waiting = replace(steps[-1], cells=(*steps[-1].cells, *waiting)), []
        if cell.starts_step and waiting:
            steps.append(Step(tuple(waiting)))
            waiting = []
        waiting.append(cell)
        if cell.is_table:
            counts = cell.id and cell.id not in undrawn
            exercise = Exercise(cell.id, len(steps) + 1, cell.source) if counts else None
            steps.append(Step(tuple(waiting), exercise))
            waiting = []
    return (*steps, Step(tuple(waiting), is_recap=True)) if waiting else tuple(steps)


def _opens_topic(cell: Cell) -> bool:
    return cell.starts_step or _is_heading(cell)


def _is_heading(cell: Cell) -> bool:
    return not cell.is_code and cell.source.lstrip().startswith("#")
