"""A lesson's page: our frame round the cells that Voilà runs."""

import re
from dataclasses import dataclass
from typing import Any

from jupyter_server.utils import url_escape
from tornado.web import HTTPError, authenticated
from voila.handler import VoilaHandler

from whist_core.course.lessons import RULES, Lesson, lesson_after, lessons_in
from whist_core.course.pages import Page, Refusal
from whist_core.course.pictures import is_picture
from whist_core.server.voila.notebook import as_notebook
from whist_core.server.voila.templating import PAGES

_CELLS = "<!-- cells -->"
_SEND_NOW = "<!-- send now -->"
_UNDRAWN = re.compile("<!-- undrawn:(.*)-->")
_STILL_RUNNING = "<script>window.voila_heartbeat()"


class LessonPage(Page, VoilaHandler):  # type: ignore[misc]
    lesson: Lesson

    @property
    def contents_manager(self) -> Any:
        return _Notebook(self.lesson)

    @authenticated
    async def get(self, file: str) -> None:
        if file == RULES:
            self.finish(self.html("rules.html"))
        elif file.endswith(".ipynb"):
            await self.show(file)
        elif is_picture(file):
            self.redirect_to_file(url_escape(file))
        else:
            raise HTTPError(404)

    async def show(self, file: str) -> None:
        lessons = lessons_in(self.site.folder)
        place = next((i for i, lesson in enumerate(lessons) if lesson.file == file), None)
        if place is None:
            raise HTTPError(404)
        self.lesson = lessons[place]
        if self.lesson.fault:
            raise Refusal(500, "This lesson will not open", f"{file}: {self.lesson.fault}")
        after = lesson_after(self.lesson, lessons)
        frame = PAGES.get_template("voila-lesson.html")
        page = self.html(frame, lesson=self.lesson, lessons=lessons, after=after)
        await self.run(*page.split(_CELLS))

    async def run(self, top: str, bottom: str) -> None:
        """Send the loading screen at once, and the cells when Voilà has run them."""
        self.set_header("Cache-Control", "no-store")
        self.write(top)
        self.flush()
        await self.send_cells()
        self.finish(bottom)

    async def send_cells(self) -> None:
        async for html in self.get_generator(self.lesson.file):
            self.write(html)
            if undrawn := _UNDRAWN.fullmatch(html):
                self.lesson.undrawn.clear()
                self.lesson.undrawn.update(undrawn[1].split())
            # Voilà would wait for ever on a kernel that died before its first cell.
            if html.startswith(_STILL_RUNNING) and await self.has_lost_its_kernel():
                return
            if html.startswith(_STILL_RUNNING) or _SEND_NOW in html:
                self.flush()

    async def has_lost_its_kernel(self) -> bool:
        """Jupyter Server starts a dead kernel again by itself."""
        return False


@dataclass
class _Notebook:
    """Voilà is given this as a page's contents manager, so that a file is read only our way."""

    lesson: Lesson

    def get(self, path: str) -> dict[str, Any]:
        return {"type": "notebook", "content": as_notebook(self.lesson)}
