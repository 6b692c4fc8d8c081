"""The students' code in a folder of hand-ins. It is read as text, and none of it is run."""

import ast
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache
from importlib.util import decode_source
from pathlib import Path, PurePosixPath
from typing import Any, Literal, NamedTuple

from IPython.core.inputtransformer2 import TransformerManager

from whist_core import WhistError
from whist_core.course.lessons import LESSONS
from whist_core.coursework.files import File, files_in
from whist_core.coursework.showing import as_html
from whist_core.games.knockout.own_rules.cases import RULES
from whist_core.rules.code_errors import cell_error
from whist_core.rules.wording import dated, in_figures
from whist_core.teaching.progress import FORMAT

Task = Literal["player", "rules"]

LESSON_OF: dict[Task, str] = {"player": "11-write-a-player", "rules": "14-write-the-rules"}
MOST_CHARACTERS = 100_000
NAME_LENGTH = 60
_NOT_A_HAND_IN = "It is not a notebook, a Python file or a file from Hand in."
# What a file's name has besides its student's: the lesson, an ending, or the mark of a copy.
_NOT_A_NAME = re.compile(
    r"(1[14][\W_]*)?write[\W_]*(a[\W_]*player|the[\W_]*rules)|lesson[\W_]*1[14]|whist[\W_]*homework"
    r"|\.(ipynb|json|txt|py|zip)\b|\bcopy( of|\d*)\b|\(\d+\)",
    re.IGNORECASE,
)


class Cell(NamedTuple):
    """`changed` is false for a cell that is as the lesson has it."""

    source: str
    changed: bool

    @property
    def python(self) -> str:
        """With lines such as %time rewritten as IPython would."""
        try:
            ast.parse(self.source)
        except SyntaxError:
            return str(TransformerManager().transform_cell(self.source))
        return self.source

    @property
    def fault(self) -> str:
        try:
            ast.parse(self.python)
        except SyntaxError as error:
            return cell_error(error)
        return ""


@dataclass(frozen=True)
class Work:
    """One student's code for one task. `student` is unique among the work for that task."""

    student: str
    task: Task
    file: str
    cells: tuple[Cell, ...]
    notes: tuple[str, ...] = ()


class PassedOver(NamedTuple):
    file: str
    reason: str


@dataclass(frozen=True, repr=False)
class HandIns:
    """Every file in the `folder` gave some `work`, or was `passed_over`."""

    folder: Path
    work: tuple[Work, ...]
    passed_over: tuple[PassedOver, ...]

    def for_task(self, task: Task) -> list[Work]:
        return [one for one in self.work if one.task == task]

    def __repr__(self) -> str:
        if not self.work and not self.passed_over:
            return f"The folder {self.folder} is empty."
        with_code = in_figures(len({one.file for one in self.work}), "file")
        return f"{with_code} with code, and {len(self.passed_over)} passed over."

    def _repr_html_(self) -> str | None:
        return as_html("hand-ins", hand_ins=self) if self.work or self.passed_over else None


def read_hand_ins(folder: str | Path) -> HandIns:
    """Read homework files, saved notebooks and Python files, in subfolders and zip files too."""
    if not isinstance(folder, str | Path) or not Path(folder).expanduser().is_dir():
        raise WhistError(
            f"There is no folder called {folder}. Make it, and put the hand-ins in it."
        )
    found: dict[object, Work] = {}
    passed_over = []
    for file in files_in(Path(folder).expanduser()):
        try:
            found |= _new_among(_work_in(file), found)
        except WhistError as reason:
            passed_over.append(PassedOver(str(file.path), str(reason)))
    work = sorted(found.values(), key=lambda one: (one.student.casefold(), one.task))
    return HandIns(Path(folder), tuple(_told_apart(work)), tuple(passed_over))


def _work_in(file: File) -> list[Work]:
    if file.fault:
        raise WhistError(file.fault)
    try:
        name, notes, lessons = _contents(file)
        student = _one_line(name) or _name_in(file.path)
        work = [
            Work(student, task, str(file.path), cells, (*notes, *_notes_on(cells)))
            for cells in lessons
            for task in _tasks_in(cells)
        ]
    except WhistError:
        raise
    except (ValueError, LookupError, TypeError, SyntaxError, RecursionError, MemoryError) as error:
        is_ours = re.search(r"\.(ipynb|json|py)\b", file.path.name, re.IGNORECASE)
        raise WhistError(
            "It is damaged. Ask for it again." if is_ours else _NOT_A_HAND_IN
        ) from error
    if not work:
        whose = f"It is from {student}, but" if name else "It"
        raise WhistError(f"{whose} has no code from lesson 11 or 14.")
    return work


def _contents(file: File) -> tuple[str, list[str], list[tuple[Cell, ...]]]:
    """The name in the file, any notes on it, and the cells of each lesson that it has."""
    if file.path.suffix.lower() == ".py":
        return "", [], [(Cell(decode_source(file.content), changed=True),)]
    stored = json.loads(file.content)
    match stored:
        case {"cells": list(cells)}:
            cells = [Cell(code, code.strip() not in _course_code()) for code in _code_in(cells)]
            return "", [], [tuple(cells)]
        case {"format": int(version), "attempts": _} if version > FORMAT:
            raise WhistError("It is from a newer version of the course.")
        case {"format": _, "attempts": _, "kept": _}:
            raise WhistError("It is saved progress. Ask for the file that Hand in makes.")
        case {"format": _, "attempts": _}:
            homework: dict[str, Any] = stored
            lessons = [tuple(map(_cell, one["cells"])) for one in homework.get("code", [])]
            return str(homework.get("name") or ""), _when(homework.get("made")), lessons
    raise WhistError(_NOT_A_HAND_IN)


def _cell(stored: dict[str, Any]) -> Cell:
    return Cell(_text(stored["source"]), bool(stored["changed"]))


def _code_in(cells: list[dict[str, Any]]) -> Iterator[str]:
    return (_text(cell["source"]) for cell in cells if cell["cell_type"] == "code")


def _text(source: str | list[str]) -> str:
    """Half of an emoji is valid JSON, but can be neither shown nor compiled."""
    return "".join(source).encode(errors="replace").decode()


@cache
def _course_code() -> frozenset[str]:
    notebooks = (
        json.loads((LESSONS / f"{name}.ipynb").read_bytes()) for name in LESSON_OF.values()
    )
    return frozenset(code.strip() for one in notebooks for code in _code_in(one["cells"]))


def _when(made: object) -> list[str]:
    if not isinstance(made, int) or not 10**12 < made < 10**13:
        return []
    moment = datetime.fromtimestamp(made / 1000)
    return [f"Made on {dated(moment)} at {moment:%H:%M}."]


def _tasks_in(cells: tuple[Cell, ...]) -> Iterator[Task]:
    """By the text, so that code which Python cannot read is still found."""
    code = "\n".join(cell.source for cell in cells)
    if len(code) > MOST_CHARACTERS:
        raise WhistError(f"It has over {MOST_CHARACTERS:,} characters of code.")
    defined = set(re.findall(r"^ *def +(\w+)", code, re.MULTILINE))
    if "mine" in defined or "enter_players(" in code:
        yield "player"
    if len(defined & set(RULES)) > len(RULES) / 2 or "check_rule(" in code:
        yield "rules"


def _notes_on(cells: tuple[Cell, ...]) -> Iterator[str]:
    if not any(cell.changed for cell in cells):
        yield "Nothing is changed from the lesson. Was it saved?"
    for number, cell in enumerate(cells, 1):
        if cell.changed and (fault := cell.fault):
            yield f"Cell {number}: {fault}"


def _name_in(path: PurePosixPath) -> str:
    parts = (_NOT_A_NAME.sub(" ", part).replace("_", " ").strip(" -–.") for part in path.parts)
    names = (re.sub(r"^\(([^()]*)\)$", r"\1", part) for part in parts if part)
    return _one_line(" / ".join(dict.fromkeys(names))) or "No name"


def _one_line(name: str) -> str:
    """The end of a long name is kept, since folders come before the student."""
    seen = (c for c in name[-1000:] if c.isspace() or unicodedata.category(c)[0] != "C")
    return " ".join(unicodedata.normalize("NFC", "".join(seen)).split())[-NAME_LENGTH:]


def _new_among(found: list[Work], earlier: dict[object, Work]) -> dict[object, Work]:
    """Both dicts are keyed by what makes two pieces of work the same."""

    def what(one: Work) -> object:
        return one.student.casefold(), one.task, one.cells

    if new := {what(one): one for one in found if what(one) not in earlier}:
        return new
    raise WhistError(f"It has the same name and code as {earlier[what(found[0])].file}.")


def _told_apart(work: Iterable[Work]) -> Iterator[Work]:
    """Two versions, or two students with one name? Only the teacher can tell, so both stay."""
    taken: set[tuple[str, Task]] = set()
    for one in work:
        name, number = one.student, 1
        while (name.casefold(), one.task) in taken:
            number += 1
            name = f"{one.student} ({number})"
        taken.add((name.casefold(), one.task))
        again = (f"{one.student} handed in other code for this too.",) if number > 1 else ()
        yield replace(one, student=name, notes=(*again, *one.notes))
