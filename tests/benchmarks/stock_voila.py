"""Stock Voilà, the peer in the server benchmarks, and the measures that they share."""

import contextlib
import sys

import nbformat
import psutil
from nbformat.v4 import new_code_cell, new_notebook

from tests.browser.servers import Server, free_port, wait_until
from whist_core.course.lessons import LESSONS, lessons_in
from whist_core.server.voila.notebook import as_notebook

LESSON = "02-following-suit"
ONE_BUTTON = "one-button"
COUNTER = "counter"
COUNTING = """import ipywidgets
button = ipywidgets.Button(description="0")
button.on_click(lambda _: setattr(button, "description", str(int(button.description) + 1)))
button"""


def stock_voila(folder):
    """Serves one button, one that counts, and lesson 2 less the cells that the tutorial omits."""
    [lesson] = (one for one in lessons_in(LESSONS) if one.file == f"{LESSON}.ipynb")
    button = new_code_cell("import ipywidgets\nipywidgets.Button(description='Press')")
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    for name, cells in (
        (LESSON, as_notebook(lesson, together=False).cells),
        (ONE_BUTTON, [button]),
        (COUNTER, [new_code_cell(COUNTING)]),
    ):
        notebook = new_notebook(cells=cells, metadata={"kernelspec": kernel})
        nbformat.write(notebook, folder / f"{name}.ipynb")
    command = [sys.executable, "-m", "voila", folder, "--no-browser", "--Voila.ip=127.0.0.1"]
    return Server([*command, "--port", free_port()])


def megabytes(processes):
    """Memory in use, with shared pages divided among those that share them where that is known."""
    total = 0
    for process in processes:
        with contextlib.suppress(psutil.NoSuchProcess):
            memory = process.memory_full_info()
            total += getattr(memory, "pss", memory.uss)
    return total / 1e6


def wait_until_idle(server, spare):
    """Until the server has only its spare kernels, and they have started."""
    server.wait_for_kernels(spare)
    wait_until(lambda: not any(kernel.cpu_percent(0.3) for kernel in server.kernels()))
