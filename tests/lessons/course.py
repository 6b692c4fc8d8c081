"""The notebooks, run cell by cell in this process."""

import contextlib
import io

from whist_core.course.cell_code import run_cell
from whist_core.course.lessons import LESSONS, lessons_in
from whist_core.table.activity import Activity

COURSE = lessons_in(LESSONS)


def activities(lesson):
    """Fresh copies of the tables that the web tutorial draws for a lesson."""
    names = {}
    with contextlib.chdir(LESSONS), contextlib.redirect_stdout(io.StringIO()):
        shown = [run_cell(cell.source, names) for cell in lesson.cells if cell.is_code]
    return [value for value in shown if isinstance(value, Activity)]
