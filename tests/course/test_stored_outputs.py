from base64 import b64decode

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_notebook, new_output

from whist_core.course.lessons import LESSONS, lessons_in
from whist_core.course.templating import prose
from whist_core.server.voila.notebook import as_notebook


@pytest.mark.parametrize("kernel", [True, False])
def test_a_tagged_cell_is_not_run_and_shows_its_code_and_what_was_saved(tmp_path, kernel):
    source = '# Costs $1 or $x$\nplot("""\n```\n<b>""")'
    outputs = [
        new_output("stream", name="stdout", text="<i>3</i>\n"),
        new_output("stream", name="stderr", text="A warning\n"),
        new_output("display_data", {"image/png": "AAAA\n", "text/plain": "<Figure>"}),
        new_output("display_data", {"image/svg+xml": "<svg>♥</svg>"}),
        new_output("execute_result", {"text/plain": "0.45"}),
    ]
    metadata = {"tags": ["stored-output"], "alt": "It rises] to 45%"}
    cell = new_code_cell(source, outputs=outputs, metadata=metadata)
    nbformat.write(new_notebook(cells=[cell]), tmp_path / "plots.ipynb")
    ((read,),) = [lesson.cells for lesson in lessons_in(tmp_path, kernel=kernel)]
    assert not read.is_code
    page = BeautifulSoup(prose(read), "html.parser")
    assert [box.text.strip() for box in page("pre")] == [source, "<i>3</i>", "0.45"]
    png, svg = page("img")
    assert (png["src"], png["alt"]) == ("data:image/png;base64,AAAA", "It rises to 45%")
    assert (
        b64decode(svg["src"].removeprefix("data:image/svg+xml;base64,")) == "<svg>♥</svg>".encode()
    )


def test_lesson_10_shows_two_plots_and_its_kernel_runs_only_the_import_and_the_tables():
    (lesson,) = [lesson for lesson in lessons_in(LESSONS) if lesson.number == 10]
    words = "".join(prose(cell) for cell in lesson.cells if not cell.is_code)
    assert words.count('<img src="data:image/png') == 2
    run = [cell.source for cell in as_notebook(lesson).cells if cell.source]
    assert len(run) == 2
    assert not any("plt" in source or "deals(" in source for source in run)
