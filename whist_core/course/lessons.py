"""A folder of notebooks as lessons. Each file is read again only when it changes."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path
from urllib.parse import quote

from whist_core import WhistError
from whist_core.course.cell_code import called, last_call
from whist_core.course.notebook_file import read_notebook
from whist_core.course.steps import Cell, Exercise, Step, each_id_once, steps_of

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the lessons inside the package; a checkout has them beside it.
LESSONS = _PACKAGE / "lessons" if (_PACKAGE / "lessons").is_dir() else _PACKAGE.parent / "lessons"
RULES = "rules.ipynb"
GAME = "06-play-a-game.ipynb"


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
        about, self._cells = read_notebook(path, kernel)
        self._bare = Lesson(path.name, **about)
        self.ids = frozenset(cell.id for cell in self._cells if cell.id)
        self._latest: tuple[object, Lesson] = None, self._bare

    def lesson(self, taken: frozenset[str]) -> Lesson:
        """`taken` are those of its ids that belong to an earlier lesson."""
        undrawn = frozenset(self._bare.undrawn)
        made_for, lesson = self._latest
        if made_for != (taken, undrawn):
            steps = steps_of(each_id_once(self._cells, set(taken)), undrawn)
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
