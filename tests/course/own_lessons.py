"""Lessons as a teacher writes them."""

import nbformat
from nbformat.v4 import new_code_cell, new_notebook

IMPORTS = "from whist_core.widgets import play_out, who_wins, worked_deals, worked_trick"


def exercise(id, more=""):
    return f'who_wins("{id}", "Who wins?", trick="7H JH 2H"{more})'


def write_lesson(path, *cells, encoding="utf-8"):
    """A cell given as text is code."""
    cells = [new_code_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    path.write_text(nbformat.writes(new_notebook(cells=cells)), encoding=encoding)
