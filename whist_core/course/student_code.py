"""What a worker does with a student's cells. Nothing here is called in the teacher's kernel.

It is outside `coursework` so that a worker starts without loading Jupyter's libraries.
"""

import ast
import linecache
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from types import CodeType, ModuleType

from whist_core.course.cell_code import TABLE_CALLS, called
from whist_core.games.knockout.own_rules.cases import RULES
from whist_core.games.knockout.own_rules.marking import CHECK_SECONDS, mark_rule
from whist_core.rules.cards import Move
from whist_core.rules.code_errors import cell_error, function_error
from whist_core.rules.view import AnyView
from whist_core.strategy.leagues.workers import begin_step

PLAYER = "mine"
LOADING_SECONDS = 20
# A student's own trials, which define nothing and may take minutes.
_TRIALS = TABLE_CALLS | {"tournament", "league", "interact", "input"}
_DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


class Loaded:
    """The `names` that cells define. As in a notebook, an error does not stop the later cells."""

    def __init__(self, cells: Sequence[str]) -> None:
        # Dataclasses look for their module by its name.
        module = sys.modules["hand_in"] = ModuleType("hand_in")
        self.names = vars(module)
        self._faults: list[tuple[str, str]] = []
        for number, cell in enumerate(cells, 1):
            file = f"<cell {number}>"
            linecache.cache[file] = len(cell), None, cell.splitlines(keepends=True), file
            try:
                statements = _compiled(cell, file)
            except SyntaxError as error:
                self._faults.append((cell, f"Cell {number}: {cell_error(error)}"))
                continue
            for source, code in statements:
                try:
                    exec(code, self.names)
                except (Exception, SystemExit) as error:
                    self._faults.append((source, f"Cell {number} {function_error(error)}"))

    def why_missing(self, name: str) -> str:
        """Empty if the function is there."""
        if callable(self.names.get(name)):
            return ""
        causes = (fault for source, fault in self._faults if f"def {name}" in source)
        return next(causes, f"There is no function called {name}.")


@lru_cache(maxsize=2048)
def _compiled(cell: str, file: str) -> list[tuple[str, CodeType]]:
    """Each statement but the trials. A league loads a player again for every deal."""
    return [
        (ast.unparse(statement), compile(ast.Module([statement], []), file, "exec"))
        for statement in ast.parse(cell, file).body
        if isinstance(statement, _DEFINITIONS) or _TRIALS.isdisjoint(_calls_in(statement))
    ]


def _calls_in(statement: ast.stmt) -> Iterator[str]:
    return (called(node) for node in ast.walk(statement) if isinstance(node, ast.Call))


@dataclass
class HandedInPlayer:
    """It travels as text, and its cells are run when it is first asked for a move."""

    cells: tuple[str, ...]
    _loaded: Loaded | None = None

    def __call__(self, view: AnyView) -> Move:
        if self._loaded is None:
            self._loaded = Loaded(self.cells)
        if reason := self._loaded.why_missing(PLAYER):
            raise NameError(f"{PLAYER} is not defined. {reason}")
        move: Move = self._loaded.names[PLAYER](view)
        return move


def marks_of(cells: Sequence[str], rules: Sequence[str]) -> dict[str, tuple[bool, str]]:
    """Whether each rule passed, and why. A Failure's owner is its rule's place in RULES, from 1."""
    loaded, marks = Loaded(cells), {}
    for rule in rules:
        begin_step(list(RULES).index(rule) + 1, CHECK_SECONDS + LOADING_SECONDS)
        if reason := loaded.why_missing(rule):
            marks[rule] = False, reason
        else:
            mark = mark_rule(rule, loaded.names[rule])
            marks[rule] = mark.passed, mark.text
    return marks
