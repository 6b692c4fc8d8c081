"""The memory of one pupil's own Jupyter Server, as Binder and JupyterHub run it, and its kernel.

A hub's single-user server also loads JupyterHub's own code, which is not counted.
"""

import asyncio
import sys
from contextlib import closing

from tests.browser.servers import ROOT, Server, free_port
from tests.browser.wire import Pupil
from whist_core.course.lessons import LESSONS, lessons_in


def own_megabytes(process):
    return process.memory_full_info().uss / 1e6


async def rows(server):
    async with Pupil(server.local_url) as pupil:
        pupil.http.headers["Authorization"] = "token key"
        for lesson in lessons_in(LESSONS):
            await pupil.open(lesson.file.removesuffix(".ipynb"))
            print(f"| The kernel of {lesson.file} | {own_megabytes(server.kernels()[-1]):.0f} |")
    print(f"| The server, after all of these | {own_megabytes(server.process):.0f} |")


def main():
    command = [sys.executable, "-m", "jupyter_server", "--allow-root", "--ip=127.0.0.1"]
    env = {"JUPYTER_CONFIG_PATH": str(ROOT / "binder"), "JUPYTER_TOKEN": "key"}
    with closing(Server([*command, "--port", free_port()], env=env)) as server:
        print("| Process | MB that it alone holds |\n|---|---|")
        asyncio.run(rows(server))
