"""The templates that Voilà renders, and the page that frames them.

Voilà compiles its template for every request. So index.html.j2 is one line, which includes the real
one from here, already compiled.
"""

from pathlib import Path

from jinja2 import FileSystemLoader, Template
from nbformat import NotebookNode

from whist_core.course import templating as course
from whist_core.server.voila.notebook import split_cells

TEMPLATES = Path(__file__).with_name("templates")


def _is_widget(output: NotebookNode) -> bool:
    return "application/vnd.jupyter.widget-view+json" in output.get("data", ())


PAGES = course.PAGES.overlay(loader=FileSystemLoader([TEMPLATES, course.TEMPLATES]))
PAGES.filters.update(split_cells=split_cells)
PAGES.tests.update(widget=_is_widget)
_STREAMED = PAGES.overlay(enable_async=True)


def compiled(name: str) -> Template:
    """A template that Voilà can stream."""
    return _STREAMED.get_template(name)
