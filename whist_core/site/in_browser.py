"""The Python half of the site's carrier. It runs in Pyodide, where it stands in for a kernel."""

import importlib
import json
import linecache
import os
import random
import shutil
import sys
from base64 import b64decode
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from traceback import walk_tb
from typing import Any, NoReturn

from whist_core import WhistError
from whist_core.course.cell_code import run_cell
from whist_core.rules.code_errors import NO_TYPING, cell_error
from whist_core.table.activity import Activity
from whist_core.table.presenter import Presenter, Reply

FOLDER = Path("/lesson")
MOST_PRINTED = 20_000


class Notebook:
    """One lesson's names and tables. A table is known by its cell, and its place in that cell."""

    def __init__(self) -> None:
        self.names: dict[str, Any] = {"__name__": "__main__", "display": self.display}
        self.names["input"] = _no_typing
        self.tables: dict[int, list[Presenter]] = {}
        self.shown: list[Activity] = []
        self._names_before: dict[int, dict[str, Any]] = {}

    def display(self, *values: object) -> None:
        for value in values:
            if isinstance(value, Activity):
                self.shown.append(value)
            else:
                print(repr(value))

    def run(self, number: int, source: str, ahead: list[dict[str, Any]]) -> dict[str, Any]:
        """What the cell printed, its tables' first scenes, and its error if it raised one."""
        self._rewind_to(number)
        file = f"cell {number}"
        linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file
        self.shown, printed, problem = [], _Printed(), None
        tables = self.tables[number] = []
        try:
            with redirect_stdout(printed):
                if (value := run_cell(source, self.names, file)) is not None:
                    self.display(value)
            scenes = iter(ahead)
            tables += [Presenter(activity, next(scenes, None)) for activity in self.shown]
        except BaseException as error:
            problem = _explained(error, file)
        firsts = [table.scene for table in tables]
        return {"printed": printed.getvalue(), "scenes": firsts, "error": problem}

    def _rewind_to(self, number: int) -> None:
        """Before a cell runs again, undo what it and later cells named, so no old code lingers."""
        if number in self._names_before:
            # In place, since this dictionary is the globals of the earlier cells' functions.
            self.names.clear()
            self.names.update(self._names_before[number])
            self._names_before = {n: names for n, names in self._names_before.items() if n < number}
        self._names_before[number] = dict(self.names)

    def receive(self, number: int, place: int, message: dict[str, Any]) -> Reply:
        if place < len(self.tables[number]):
            return self.tables[number][place].receive(message)
        return Reply(number=message["number"], error="Its cell made no table.", effects=[])


class _Printed(StringIO):
    def write(self, text: str) -> int:
        super().write(text[: MOST_PRINTED - self.tell()])
        return len(text)


def _no_typing(_prompt: object = "") -> NoReturn:
    raise WhistError(NO_TYPING)


def _explained(error: BaseException, file: str) -> str:
    lines = [line for at, line in walk_tb(error.__traceback__) if at.f_code.co_filename == file]
    return f"Line {lines[-1]}: {cell_error(error)}" if lines else cell_error(error)


class Worker:
    """It lasts for a whole visit, and answers each request of static/python.js with JSON."""

    notebook: Notebook

    def answer(self, request: str) -> str:
        match json.loads(request):
            case {"open": files}:
                _lay_out(files)
                return json.dumps(self.open())
            case {"cell": cell, "source": source, "ahead": ahead}:
                return json.dumps(self.notebook.run(cell, source, ahead))
            case {"cell": cell, "place": place, "message": message}:
                return json.dumps(self.notebook.receive(cell, place, message))
            case {"handout": name, "rule": rule, "seed": seed, "course": course}:
                return json.dumps(_handout(name, rule, seed, course))
        raise ValueError(request)

    def open(self) -> bool:
        """Begin a lesson, with nothing left of a teacher's modules from the one before."""
        os.chdir(FOLDER)
        for name, module in list(sys.modules.items()):
            if str(getattr(module, "__file__", "")).startswith(f"{FOLDER}/"):
                del sys.modules[name]
        importlib.invalidate_caches()
        # Every visitor's Python begins as a copy of the same one.
        random.seed()
        self.notebook = Notebook()
        return True

    def rehearse(self, cells: str) -> str:
        """For the build, with the teacher's folder in place: what each cell gives, and reads."""
        from whist_core.site.prepared_replies import prepare_lesson

        self.open()
        read: set[str] = set()

        def note(event: str, details: tuple[Any, ...]) -> None:
            is_read = event == "open" and not details[2] & os.O_WRONLY
            if is_read and isinstance(details[0], str | os.PathLike):
                read.add(os.path.abspath(details[0]))  # noqa: PTH100

        # Or a module's compiled copy in the folder might be read in its place.
        sys.pycache_prefix = "/nowhere"
        sys.addaudithook(note)
        runs, shown = [], {}
        for number, source in json.loads(cells):
            runs.append(self.notebook.run(number, source, []))
            shown[number] = self.notebook.shown
        ours = [path for path in map(Path, sorted(read)) if FOLDER in path.parents]
        files = [str(path.relative_to(FOLDER)) for path in ours if path.is_file()]
        return json.dumps({"runs": runs, "files": files, "replies": prepare_lesson(shown)})


def _lay_out(files: dict[str, str]) -> None:
    os.chdir("/")
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    for name, content in files.items():
        (FOLDER / name).parent.mkdir(parents=True, exist_ok=True)
        (FOLDER / name).write_bytes(b64decode(content))


def _handout(name: str, rule: str, seed: str, course: str) -> dict[str, str]:
    from whist_core.games.knockout.handouts import Handouts

    try:
        return {"page": Handouts.asked_for(rule, seed, course).page(name)}
    except WhistError as refusal:
        return {"refusal": str(refusal)}
