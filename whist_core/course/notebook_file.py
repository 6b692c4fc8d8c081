"""What one notebook's file says by itself: its title, its settings and the cells for the web."""

import json
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from whist_core.course.cell_code import calls_for_a_table, exercise_id
from whist_core.course.steps import Cell
from whist_core.course.stored_outputs import as_markdown


def read_notebook(path: Path, kernel: bool) -> tuple[dict[str, Any], tuple[Cell, ...]]:
    """The fields of its `Lesson`, and its cells as written. An unreadable file gives a `fault`."""
    # It can take a second to import, and the coursework loads this module without reading a lesson.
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
        return {"title": path.stem, "fault": _why_unread(error)}, ()
    opening = re.match(r"\s*# +(.+)\s*((?:.+\n?)*)", cells[0].source) if cells else None
    title, aim = opening.groups() if opening else (path.stem, "")
    aim = re.sub(r"!\[.*?\]\(.*\)|<img\b[^>]*>", "", aim)
    return {"title": title.strip(), "aim": aim.strip(), **settings}, cells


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
