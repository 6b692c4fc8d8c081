"""The course page of a folder of 130 notebooks, beside one of 13.

The folders hold copies of the first thirteen lessons, in which every cell and id differs, so that
no copy gains by another's cache. This is the process time of the page's handler without Tornado:
reading the folder and filling the template. It is the median of 25 visits after the first.
"""

import json
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from tests.benchmarks.targets import Figure
from whist_core.course.addresses import Addresses
from whist_core.course.cell_code import exercise_id
from whist_core.course.home import Home
from whist_core.course.lessons import LESSONS, lessons_in, rules_in
from whist_core.course.pages import Site
from whist_core.course.templating import PAGES

VISITS = 25


def write_copies(folder, copies):
    for copy in range(copies):
        for path in sorted(LESSONS.glob("[0-9]*.ipynb"))[:13]:
            notebook = json.loads(path.read_bytes())
            for cell in notebook["cells"]:
                source = "".join(cell["source"])
                if cell["cell_type"] == "code" and (id := exercise_id(source)):
                    source = source.replace(f'"{id}"', f'"{id}-{copy}"', 1)
                cell["source"] = source + " " * (copy + 1)
            (folder / f"{copy}{path.name}").write_text(json.dumps(notebook), encoding="utf-8")


def visit(folder):
    start = process_time()
    PAGES.get_template("course.html").render(
        base="/",
        to=Addresses.on_server("/"),
        site=Site(folder),
        rules=rules_in(folder),
        home=Home(lessons_in(folder)),
    )
    return process_time() - start


def usual_visit(copies):
    with TemporaryDirectory() as name:
        write_copies(Path(name), copies)
        visit(Path(name))
        return median(visit(Path(name)) for _ in range(VISITS))


def figures():
    few, many = usual_visit(1), usual_visit(10)
    detail = f"{many * 1000:.1f} ms and {few * 1000:.1f} ms"
    yield Figure("The course page with 130 notebooks, beside 13", many / few, 12, detail)
