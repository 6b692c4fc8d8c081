"""The site's pages with an ordinary Python behind them, for tests that any host would do for.

It spares each page the start of Voilà and a kernel, or of Pyodide.
A test runs here unless it is marked `under_voila`, `in_the_site` or `in_every_host`.
"""

import asyncio
import json
import os
import sys
from pathlib import Path
from urllib.parse import quote

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application, StaticFileHandler
from tornado.websocket import WebSocketHandler

from tests.browser.servers import SITE_PATH
from whist_core.course.lessons import LESSONS, lessons_in, rules_in
from whist_core.site import assets
from whist_core.site.in_browser import Notebook, Worker
from whist_core.site.output import write_site
from whist_core.site.pages import Pages
from whist_core.site.rehearsal import Rehearsal

WORKER = b"""
const line = new WebSocket(`ws://${location.host}/python`);
line.onopen = () => postMessage({ ready: true });
line.onmessage = ({ data }) => postMessage({ answer: data });
onmessage = ({ data }) => line.send(data);
"""


class Line(WebSocketHandler):
    def open(self):
        self.set_nodelay(True)
        self.worker = Worker()

    def on_message(self, request):
        if "open" in json.loads(request):
            self.worker.notebook = Notebook()
            self.write_message("true")
        else:
            self.write_message(self.worker.answer(request))


def rehearsed(lesson):
    notebook, code = Notebook(), (cell for cell in lesson.cells if cell.is_code)
    runs = {cell.number: notebook.run(cell.number, cell.source, []) for cell in code}
    return Rehearsal(lesson, runs, files={}, replies={})


def files(folder):
    rehearsals = [rehearsed(lesson) for lesson in lessons_in(folder, kernel=False)]
    static = assets.static_files("", {}) | {"worker.js": WORKER}
    pages = Pages(rehearsals, rules_in(folder, kernel=False), "static/", "art/", build="bare")
    named = {f"static/{name}": content for name, content in static.items()}
    return named | pages.files() | {"manifest.json": assets.home_screen("static/")}


async def serve(folder):
    out = Path.cwd() / "site"
    os.chdir(folder)
    write_site(out, files(folder))
    pages = {"path": out, "default_filename": "index.html"}
    routes = [("/python", Line), (f"/{quote(SITE_PATH)}/(.*)", StaticFileHandler, pages)]
    sockets = bind_sockets(0, "127.0.0.1")
    HTTPServer(Application(routes)).add_sockets(sockets)
    print(f"http://127.0.0.1:{sockets[0].getsockname()[1]}/")
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(serve(Path(sys.argv[1]) if sys.argv[1:] else LESSONS))
