"""The course, read from a folder of notebooks: they are the only list of lessons and exercises."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from json import JSONDecodeError
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell

from whist_core import WhistError
from whist_core.course.cell_code import exercise_id

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the lessons inside the package; a checkout has them beside it.
LESSONS = _PACKAGE / "lessons" if (_PACKAGE / "lessons").is_dir() else _PACKAGE.parent / "lessons"
RULES = "rules.ipynb"
GAME = "06-play-a-game.ipynb"


@dataclass(frozen=True)
class Lesson:
    """A notebook as the web tutorial shows it. `fault` says why it cannot be read, if so.

    A cell's metadata holds its `number` in the notebook and its `exercise` id. The `exercises`
    leave out ids `taken` by an earlier lesson, and those `undrawn` when the lesson last ran.
    """

    file: str
    title: str
    aim: str = ""
    cells: tuple[NotebookNode, ...] = ()
    exercises: tuple[str, ...] = ()
    show_code: bool = False
    fault: str = ""
    taken: frozenset[str] = frozenset()
    undrawn: set[str] = field(default_factory=set)

    @property
    def number(self) -> int | None:
        digits = re.match(r"\d+", self.file)
        return int(digits[0]) if digits else None


def lessons_in(folder: Path) -> list[Lesson]:
    """Every notebook but the rules and JupyterLab's unnamed scraps, in the order of their names."""
    lessons: list[Lesson] = []
    taken: frozenset[str] = frozenset()
    # Without its ending, a lesson's name comes before that of a copy such as NAME-Copy1.
    for path in sorted(folder.glob("*.ipynb"), key=lambda path: path.with_suffix("")):
        if path.is_file() and not path.name.startswith((RULES, "Untitled", ".")):
            read = _lesson(path)
            own = (id for id in read.exercises if id not in taken and id not in read.undrawn)
            lessons.append(replace(read, exercises=tuple(own), taken=taken))
            taken = taken.union(read.exercises)
    return lessons


def rules_in(folder: Path) -> Lesson | None:
    """The folder's rules and glossary, or else the course's own."""
    paths = (folder / RULES, LESSONS / RULES)
    return next((_lesson(path) for path in paths if path.is_file()), None)


def check_folder(folder: Path) -> None:
    if not lessons_in(folder):
        raise WhistError(
            f"There are no lessons (.ipynb files) in {folder}. "
            "`whist lab FOLDER` makes a folder of them."
        )


def _lesson(path: Path) -> Lesson:
    return _read(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=128)
def _read(path: Path, _changed: int) -> Lesson:
    try:
        notebook = nbformat.reads(path.read_text(encoding="utf-8-sig"), as_version=4)
        cells = tuple(_web_cells(notebook))
        show_code = bool(notebook.metadata.get("whist", {}).get("show_code"))
    except OSError as error:
        return Lesson(path.name, path.stem, fault=f"It cannot be opened: {error.strerror}.")
    except UnicodeDecodeError:
        return Lesson(path.name, path.stem, fault="It is not UTF-8 text. Save it again as UTF-8.")
    except Exception as error:  # nbformat raises many kinds, and one file must not stop the rest.
        broken = error.__cause__
        where = (
            f" It breaks at line {broken.lineno}." if isinstance(broken, JSONDecodeError) else ""
        )
        return Lesson(path.name, path.stem, fault=f"It is not a readable notebook.{where}")
    opening = re.match(r"\s*# +(.+)\s*((?:.+\n?)*)", cells[0].source) if cells else None
    title, aim = opening.groups() if opening else (path.stem, "")
    return Lesson(
        file=path.name,
        title=title.strip(),
        aim=re.sub(r"!\[.*?\]\(.*\)|<img\b[^>]*>", "", aim).strip(),
        cells=cells,
        exercises=tuple(dict.fromkeys(filter(None, (cell.metadata.exercise for cell in cells)))),
        show_code=show_code,
    )


def _web_cells(notebook: NotebookNode) -> Iterator[NotebookNode]:
    """Made anew, so that no stored output or stray key reaches Voilà."""
    for number, cell in enumerate(notebook.cells, 1):
        tags = cell.metadata.get("tags", ())
        if "lab-only" in tags:
            continue
        if cell.cell_type == "markdown":
            metadata: dict[str, object] = {"number": number, "exercise": None}
            attachments = cell.get("attachments") or {}
            yield new_markdown_cell(cell.source, metadata=metadata, attachments=attachments)
        elif cell.cell_type == "code" and "skip-execution" not in tags:
            metadata = {"number": number, "exercise": exercise_id(cell.source)}
            yield new_code_cell(cell.source, metadata=metadata)
