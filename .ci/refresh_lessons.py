"""Run lessons and store their outputs, which nbval compares: refresh_lessons.py [NOTEBOOK ...]"""

import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

LESSONS = Path(__file__).parents[1] / "lessons"


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    if not any(cell.cell_type == "code" for cell in notebook.cells):
        return
    resources = {"metadata": {"path": str(path.parent)}}
    client = NotebookClient(
        notebook, resources=resources, record_timing=False, store_widget_state=False
    )
    # What `interact` first shows is then stored with the cell, where a reader and nbval find it.
    client.comm_open_handlers.clear()
    client.execute()
    notebook.metadata.language_info = {"name": "python"}
    for output in (output for cell in notebook.cells for output in cell.get("outputs", [])):
        # A stored widget points at a kernel that has gone, and would show as an error.
        output.get("data", {}).pop("application/vnd.jupyter.widget-view+json", None)
    nbformat.write(notebook, path)


if __name__ == "__main__":
    notebooks = [*LESSONS.glob("*.ipynb"), *LESSONS.glob("teachers/*.ipynb")]
    for path in map(Path, sys.argv[1:] or sorted(notebooks)):
        refresh(path)
