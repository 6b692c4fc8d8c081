"""A lesson as the notebook that Voilà runs.

Voilà asks the kernel for one cell at a time, and the asking takes longer than making a table. So
tables are made together for as long as the lesson has run nothing but our own code. Each of those
gives one output, a widget or an error, which is how `split_cells` finds its cell again.
"""

import ast
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, takewhile
from typing import Any

from nbformat import NotebookNode, from_dict
from nbformat.v4 import new_notebook

from whist_core.course.cell_code import TABLE_CALLS
from whist_core.course.lessons import Lesson
from whist_core.course.steps import Cell

_SHOW = """
try:
    display({call}._repr_mimebundle_(), raw=True)
except Exception:
    get_ipython().showtraceback()
"""
_SILENCED = re.compile(r";\s*(#.*)?$", re.MULTILINE)


def as_notebook(lesson: Lesson, *, together: bool = True) -> NotebookNode:
    """Made anew for each page, since Voilà writes its outputs into the cells."""
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    ends = [f"cell-{step.cells[-1].number}" for step in lesson.steps if not step.is_recap]
    notebook: NotebookNode = new_notebook(
        metadata={"kernelspec": kernel, "show_code": lesson.show_code, "step_ends": ends}
    )
    cells = _grouped(lesson.cells) if together else map(_stored, lesson.cells)
    # nbformat's own makers of cells check each by the schema, which takes ten times as long.
    notebook.cells = from_dict(list(cells))
    return notebook


def split_cells(ran: NotebookNode) -> Iterator[NotebookNode]:
    """The lesson's own cells, with their outputs, from one that Voilà has run."""
    if "parts" not in ran.metadata:
        yield ran
        return
    outputs = (output for output in ran.outputs if output.output_type != "stream")
    for cell in ran.metadata.parts:
        if cell.cell_type == "code" and (output := next(outputs, None)):
            cell.outputs.append(output)
        yield cell


def _grouped(cells: Sequence[Cell]) -> Iterator[dict[str, Any]]:
    ours = list(takewhile(lambda cell: not cell.is_code or _is_only_ours(cell.source), cells))
    for imports, group in groupby(ours, lambda cell: cell.is_code and not cell.is_table):
        if imports:
            yield from map(_stored, group)
        else:
            yield _as_one(list(group))
    yield from map(_stored, cells[len(ours) :])


def _as_one(cells: list[Cell]) -> dict[str, Any]:
    source = "".join(_showing(cell.source) for cell in cells if cell.is_code)
    parts = [_stored(cell) for cell in cells]
    return _stored(Cell(cells[0].number, source, is_code=True)) | {"metadata": {"parts": parts}}


@lru_cache(maxsize=1024)
def _showing(source: str) -> str:
    return _SHOW.format(call=ast.unparse(ast.parse(source)))


@lru_cache(maxsize=1024)
def _is_only_ours(source: str) -> bool:
    """Whether it imports from this package, or else shows one of our calls with plain values."""
    try:
        match ast.parse(source).body:
            case [ast.Expr(ast.Call(ast.Name(name), values, named))]:
                ast.literal_eval(ast.List([*values, *(word.value for word in named)]))
                return name in TABLE_CALLS and not _SILENCED.search(source)
            case lines:
                return all(_imports_ours(line) for line in lines)
    except (SyntaxError, TypeError, ValueError):
        return False


def _imports_ours(line: ast.stmt) -> bool:
    return isinstance(line, ast.ImportFrom) and line.module == "whist_core.widgets"


def _stored(cell: Cell) -> dict[str, Any]:
    both = {"id": f"cell-{cell.number}", "source": cell.source, "metadata": {"exercise": cell.id}}
    if cell.is_code:
        return both | {"cell_type": "code", "execution_count": None, "outputs": []}
    return both | {"cell_type": "markdown", "attachments": cell.attachments}
