"""A folder of notebooks, read into lessons, steps and exercises."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

from whist_core import WhistError
from whist_core.course.cell_code import (
    called,
    calls_for_a_table,
    exercise_id,
    last_call,
    prompt_in,
    without_id,
)
from whist_core.course.stored_outputs import as_markdown

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the lessons inside the package; a checkout has them beside it.
LESSONS = _PACKAGE / "lessons" if (_PACKAGE / "lessons").is_dir() else _PACKAGE.parent / "lessons"
RULES = "rules.ipynb"
GAME = "06-play-a-game.ipynb"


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
    """A table that counts in a pupil's progress. `number` is its place among its lesson's."""

    id: str
    number: int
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

    @property
    def has_table(self) -> bool:
        return any(cell.is_table for cell in self.cells)

    @cached_property
    def title(self) -> str:
        """Its table's prompt, or else its first heading."""
        prompts = (prompt_in(cell.source) for cell in self.cells if cell.is_table)
        headings = (
            c.source.lstrip("# \n").partition("\n")[0] for c in self.cells if _is_heading(c)
        )
        return next(filter(None, (*prompts, *headings)), "")


@dataclass(frozen=True)
class Lesson:
    """A notebook as the web tutorial shows it. `fault` says why it cannot be read, if so.

    An `older` lesson is for older students, and is listed apart.
    One that `needs_edits` can be finished only where its code can be changed.
    A `place` is somewhere to come back to, such as the game, and has no bar of steps.
    `tile` is the name of its tile on the course page, and `picture` is such as "fox AS KS".
    `next` has the buttons at its end, as (label, "FILE.ipynb?query"), in place of the usual ones.
    A host may put in `undrawn` the ids whose cells drew no table when it ran them. Nobody can
    answer those, so they are no exercises in later readings, until the file changes.
    """

    file: str
    title: str
    aim: str = ""
    steps: tuple[Step, ...] = ()
    show_code: bool = False
    older: bool = False
    needs_edits: bool = False
    place: bool = False
    tile: str = ""
    picture: str = ""
    next: tuple[tuple[str, str], ...] = ()
    fault: str = ""
    undrawn: set[str] = field(default_factory=set, compare=False)

    @property
    def number(self) -> int | None:
        digits = re.match(r"\d+", self.file)
        return int(digits[0]) if digits else None

    @property
    def is_on_path(self) -> bool:
        """A notebook that has a tile and no number is reached by its tile alone."""
        return self.number is not None or not self.tile

    @property
    def numbered_title(self) -> str:
        return self.title if self.number is None else f"{self.number}. {self.title}"

    def address(self, step: int | None = None) -> str:
        """On a server, from its base URL."""
        return f"voila/render/{quote(self.file)}" + (f"#step-{step}" if step else "")

    @property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(cell for step in self.steps for cell in step.cells)

    @cached_property
    def exercises(self) -> tuple[Exercise, ...]:
        return tuple(step.exercise for step in self.steps if step.exercise)

    @cached_property
    def exercise_ids(self) -> tuple[str, ...]:
        return tuple(exercise.id for exercise in self.exercises)

    @property
    def opens_deals(self) -> bool:
        """Whether it has a list of worked deals, which is where a link to a deal opens."""
        return self._step_with("worked_deals") is not None

    @property
    def seats_friends(self) -> int | None:
        """The number of the step in which friends pass one device round, if it has one."""
        return self._step_with("play_with_friends")

    def ways_on(self, lessons: Iterable["Lesson"]) -> list[tuple[str, str, str]]:
        """The label, file and query of each button in `next` whose notebook is among these."""
        files = {lesson.file for lesson in lessons}
        links = ((label, *to.partition("?")) for label, to in self.next)
        return [(label, file, mark + query) for label, file, mark, query in links if file in files]

    def calling(self, name: str) -> list[str]:
        """The ids of the exercises that this call makes."""
        return [one.id for one in self.exercises if _ends_in(name, one.source)]

    def _step_with(self, name: str) -> int | None:
        for number, step in enumerate(self.steps, 1):
            if any(_ends_in(name, cell.source) for cell in step.cells):
                return number
        return None


def _ends_in(name: str, source: str) -> bool:
    call = last_call(source) if name in source else None
    return call is not None and called(call) == name


def lessons_in(folder: Path, *, kernel: bool = True) -> list[Lesson]:
    """Every notebook but the rules and JupyterLab's unnamed scraps, in the order of their names.

    Without a `kernel`, the cells tagged kernel-only are left out.
    """
    # Without its ending, a lesson's name comes before that of a copy such as NAME-Copy1.
    paths = sorted(folder.glob("*.ipynb"), key=lambda path: path.with_suffix(""))
    cache = _cache_of(folder, kernel)
    for deleted in set(cache).difference(path.name for path in paths):
        cache.pop(deleted, None)
    taken: set[str] = set()
    return [
        _lesson(path, taken, kernel)
        for path in paths
        if path.is_file() and not path.name.startswith((RULES, "Untitled", "."))
    ]


def lesson_after(lesson: Lesson, lessons: list[Lesson]) -> Lesson | None:
    """A child passes over the lessons for older students, if any other lies beyond them."""
    if not lesson.is_on_path:
        return None
    later = [one for one in lessons[lessons.index(lesson) + 1 :] if one.is_on_path]
    return min(later, key=lambda one: one.older and not lesson.older, default=None)


def rules_in(folder: Path, *, kernel: bool = True) -> Lesson | None:
    """The folder's rules and glossary, or else the course's own."""
    paths = (folder / RULES, LESSONS / RULES)
    return next((_lesson(path, set(), kernel) for path in paths if path.is_file()), None)


def check_folder(folder: Path) -> None:
    if not lessons_in(folder):
        raise WhistError(
            f"There are no lessons (.ipynb files) in {folder}. "
            "`whist lab FOLDER` makes a folder of them."
        )


class _Notebook:
    """One version of a file, read once. Its steps are made again only if they would differ."""

    def __init__(self, path: Path, kernel: bool, version: tuple[int, int]) -> None:
        self.version = version
        self._bare, self._cells = _read(path, kernel)
        self.ids = frozenset(cell.id for cell in self._cells if cell.id)
        self._latest: tuple[object, Lesson] = None, self._bare

    def lesson(self, taken: frozenset[str]) -> Lesson:
        """`taken` are those of its ids that belong to an earlier lesson."""
        undrawn = frozenset(self._bare.undrawn)
        made_for, lesson = self._latest
        if made_for != (taken, undrawn):
            steps = _steps(_each_id_once(self._cells, set(taken)), undrawn)
            lesson = replace(self._bare, steps=steps)
            self._latest = (taken, undrawn), lesson
        return lesson


@lru_cache(maxsize=16)
def _cache_of(_folder: Path, _kernel: bool) -> dict[str, _Notebook]:
    """By file name. Every page reads its whole folder, so a cache of only a part would not help."""
    return {}


def _lesson(path: Path, taken: set[str], kernel: bool) -> Lesson:
    """`taken` holds the ids of the lessons before, and gains this one's."""
    cache, stat = _cache_of(path.parent, kernel), path.stat()
    version = stat.st_mtime_ns, stat.st_size
    notebook = cache.get(path.name)
    if notebook is None or notebook.version != version:
        notebook = cache[path.name] = _Notebook(path, kernel, version)
    lesson = notebook.lesson(notebook.ids & taken)
    taken.update(notebook.ids)
    return lesson


def _each_id_once(cells: Iterable[Cell], taken: set[str]) -> Iterator[Cell]:
    """An id is its first cell's. A later cell with it can be played, but records nothing."""
    for cell in cells:
        if cell.id in taken:
            yield replace(cell, source=without_id(cell.source), id="", original=cell)
        else:
            yield cell
        if cell.id:
            taken.add(cell.id)


def _steps(cells: Iterable[Cell], undrawn: frozenset[str]) -> tuple[Step, ...]:
    steps: list[Step] = []
    waiting: list[Cell] = []
    number = 0
    for cell in cells:
        if steps and _opens_topic(cell) and not any(c.is_code or _opens_topic(c) for c in waiting):
            steps[-1], waiting = replace(steps[-1], cells=(*steps[-1].cells, *waiting)), []
        if cell.starts_step and waiting:
            steps.append(Step(tuple(waiting)))
            waiting = []
        waiting.append(cell)
        if cell.is_table:
            exercise = None
            if cell.id and cell.id not in undrawn:
                number += 1
                exercise = Exercise(cell.id, number, cell.source)
            steps.append(Step(tuple(waiting), exercise))
            waiting = []
    return (*steps, Step(tuple(waiting), is_recap=True)) if waiting else tuple(steps)


def _opens_topic(cell: Cell) -> bool:
    return cell.starts_step or _is_heading(cell)


def _is_heading(cell: Cell) -> bool:
    return not cell.is_code and cell.source.lstrip().startswith("#")


def _read(path: Path, kernel: bool) -> tuple[Lesson, tuple[Cell, ...]]:
    """What one file says by itself: a lesson with no steps yet, and its cells as written."""
    # It can take a second to import, and the coursework needs only LESSONS from this module.
    import nbformat

    try:
        notebook = nbformat.reads(path.read_text(encoding="utf-8-sig"), as_version=4)
        cells = tuple(_web_cells(notebook["cells"], kernel))
        chosen = notebook["metadata"].get("whist", {})
        settings: dict[str, Any] = {
            name: bool(chosen.get(name)) for name in ("show_code", "older", "needs_edits", "place")
        }
        settings |= {name: str(chosen.get(name) or "").strip() for name in ("tile", "picture")}
        if isinstance(buttons := chosen.get("next"), dict):
            settings["next"] = tuple((label, str(to)) for label, to in buttons.items())
    except Exception as error:  # nbformat raises many kinds, and one file must not stop the rest.
        return Lesson(path.name, path.stem, fault=_why_unread(error)), ()
    opening = re.match(r"\s*# +(.+)\s*((?:.+\n?)*)", cells[0].source) if cells else None
    title, aim = opening.groups() if opening else (path.stem, "")
    aim = re.sub(r"!\[.*?\]\(.*\)|<img\b[^>]*>", "", aim)
    return Lesson(path.name, title.strip(), aim.strip(), **settings), cells


def _why_unread(error: Exception) -> str:
    if isinstance(error, OSError):
        return f"It cannot be opened: {error.strerror}."
    if isinstance(error, UnicodeDecodeError):
        return "It is not UTF-8 text. Save it again as UTF-8."
    if isinstance(broken := error.__cause__, json.JSONDecodeError):
        return f"It is not a readable notebook. It breaks at line {broken.lineno}."
    return "It is not a readable notebook."


def _web_cells(stored: list[dict[str, Any]], kernel: bool) -> Iterator[Cell]:
    for number, cell in enumerate(stored, 1):
        tags = cell["metadata"].get("tags", ())
        if "lab-only" in tags or ("kernel-only" in tags and not kernel):
            continue
        make = partial(Cell, number, starts_step="new-step" in tags)
        if cell["cell_type"] == "markdown":
            attachments = _attachments(cell.get("attachments") or {})
            yield make(_text(cell["source"]), is_code=False, attachments=attachments)
        elif cell["cell_type"] == "code" and "stored-output" in tags:
            source, pictures = as_markdown(cell)
            yield make(source, is_code=False, attachments=pictures)
        elif cell["cell_type"] == "code" and "skip-execution" not in tags:
            source = _text(cell["source"])
            id = exercise_id(source) or ""
            is_table = bool(id) or calls_for_a_table(source)
            yield make(source, is_code=True, is_table=is_table, id=id)


def _attachments(stored: dict[str, dict[str, Any]]) -> dict[str, dict[str, Any]]:
    return {
        name: {kind: data if kind.endswith("json") else _text(data) for kind, data in file.items()}
        for name, file in stored.items()
    }


def _text(stored: object) -> str:
    """nbformat only warns of a cell that holds something else."""
    if not isinstance(stored, str):
        raise TypeError("This is not text.")
    return stored
