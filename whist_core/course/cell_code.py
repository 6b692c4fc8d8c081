"""The code in a notebook's cell, read and run with nothing but Python."""

import ast
import asyncio
import inspect
import re
from functools import lru_cache
from typing import Any

from whist_core import widgets
from whist_core.table.exercise_ids import is_exercise_id

TABLE_CALLS = frozenset(widgets.__all__).difference(widgets.WIDGET_CLASSES)
# IPython's own lines, such as %matplotlib inline.
_MAGIC = re.compile(r"^(?:%%?[a-z]|!(?!=)).*", re.MULTILINE)


def statements(source: str) -> list[ast.stmt]:
    """Each on the line where it was written. Broken code has none."""
    try:
        return ast.parse(_MAGIC.sub("", source).lstrip(" \t")).body
    except (SyntaxError, ValueError):
        return []


def last_call(source: str) -> ast.Call | None:
    match statements(source):
        case [*_, ast.Expr(ast.Call() as call)]:
            return call
    return None


def called(call: ast.Call) -> str:
    """The function's own name, however it was reached."""
    return ast.unparse(call.func).rpartition(".")[2]


def calls_for_a_table(source: str) -> bool:
    """Whether the cell ends in one of our own calls."""
    call = last_call(source)
    return call is not None and called(call) in TABLE_CALLS


def exercise_id(source: str) -> str | None:
    call = last_call(source)
    if call is None or called(call) == "print":
        return None
    id = text_given(call, 0, "id")
    return id if is_exercise_id(id) else None


@lru_cache(maxsize=1024)
def prompt_in(source: str) -> str:
    call = last_call(source)
    return text_given(call, 1, "prompt") if call else ""


def without_id(source: str) -> str:
    """An exercise's cell with an empty id, under which nothing is recorded."""
    # Other functions may mean something else by their first argument.
    if not calls_for_a_table(source):
        return source
    call = last_call(source)
    id = call and _argument(call, 0, "id")
    assert id and id.end_lineno
    # Python counts columns in bytes.
    lines = source.lstrip(" \t").encode().splitlines(keepends=True)
    before, after = lines[id.lineno - 1][: id.col_offset], lines[id.end_lineno - 1]
    lines[id.lineno - 1 : id.end_lineno] = [before, b'""', after[id.end_col_offset :]]
    return b"".join(lines).decode()


def run_cell(source: str, names: dict[str, Any], file: str = "cell") -> object:
    """Run a cell among these names, and give the value that a notebook would show for it."""
    body = ast.parse(source, file).body
    match body:
        case [*first, ast.Expr(last)] if not source.rstrip().endswith(";"):
            _run(ast.Module(first, []), names, file)
            return _run(ast.Expression(last), names, file)
    return _run(ast.Module(body, []), names, file)


def _run(tree: ast.Module | ast.Expression, names: dict[str, Any], file: str) -> object:
    mode = "exec" if isinstance(tree, ast.Module) else "eval"
    code = compile(tree, file, mode, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    value = eval(code, names)
    return asyncio.run(value) if code.co_flags & inspect.CO_COROUTINE else value


def text_given(call: ast.Call, place: int, name: str) -> str:
    """An argument, given in its place or by name, if it is plain text."""
    match _argument(call, place, name):
        case ast.Constant(str(text)):
            return text
    return ""


def _argument(call: ast.Call, place: int, name: str) -> ast.expr | None:
    if place < len(call.args):
        return call.args[place]
    return next((word.value for word in call.keywords if word.arg == name), None)
