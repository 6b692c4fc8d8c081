"""Hand-ins and results as HTML and CSV, in which whatever a student wrote stays text."""

from base64 import b64encode
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from whist_core.classroom.csv_files import Line, as_text, csv_file

Row = dict[str, Any]


def as_html(part: str, **values: Any) -> str:
    return _TEMPLATES.get_template(f"{part}.html").render(values)


def csv_of(rows: Sequence[Row]) -> bytes:
    lines: list[Line] = [
        list(rows[0]),
        *([_field(value) for value in row.values()] for row in rows),
    ]
    return csv_file(lines).encode()


def _field(value: Any) -> Any:
    match value:
        case None:
            return ""
        case bool():
            return int(value)
        case float():
            return round(value, 4)
        case str():
            return as_text(value)
    return value


def _csv_address(rows: Sequence[Row]) -> str:
    return f"data:text/csv;base64,{b64encode(csv_of(rows)).decode()}"


@lru_cache(maxsize=256)
def _coloured(code: str) -> Markup:
    """Pygments escapes the code, and JupyterLab's theme colours its classes.

    Cached, because most of a hand-in is the lesson's own cells.
    """
    return Markup(highlight(code, PythonLexer(), HtmlFormatter()))


_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters |= {"csv_address": _csv_address, "coloured": _coloured}
