"""The board's pages and actions. Each needs the key, in the query or in a cookie."""

import asyncio
import codecs
import hashlib
import hmac
import html
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date
from typing import Any

from tornado.iostream import StreamClosedError
from tornado.web import RequestHandler

from whist_core.classroom.board import manage, spreadsheet
from whist_core.classroom.board.reports import summary_of
from whist_core.classroom.board.results import Results
from whist_core.classroom.board.spreadsheet import ANSWER_HEADINGS, Line, as_csv, by_pupil
from whist_core.classroom.classroom import Classroom
from whist_core.classroom.pages import COOKIE_DAYS, ClassPage
from whist_core.classroom.posts import Refused, plain
from whist_core.classroom.pupil_routes import posted
from whist_core.classroom.storage.class_file import by_nickname
from whist_core.classroom.teacher_tools import TeacherTools


def _cookie_for(classroom: Classroom) -> str:
    """The key cookie's name. It differs by key, so one browser can open several classes."""
    return f"whist-board-{hashlib.sha256(classroom.key.encode()).hexdigest()[:8]}"


def holds_key(handler: RequestHandler, classroom: Classroom) -> bool:
    given = handler.get_argument("key", handler.get_cookie(_cookie_for(classroom)))
    return hmac.compare_digest(plain(given).encode(), plain(classroom.key).encode())


class Locked(ClassPage):
    """A page or action that needs the key. `title` is that of a live tab."""

    def initialize(self, tools: TeacherTools, title: str = "") -> None:
        self.classroom, self.file = tools.classroom, tools.classroom.file
        self.markbook, self.title = tools.markbook, title

    async def prepare(self) -> None:  # type: ignore[override]
        await super().prepare()
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "no-referrer")
        if not holds_key(self, self.classroom):
            self.set_status(403)
            typed = self.get_argument("key", None)
            self.finish(self.html("board/locked.html", wrong=typed is not None))

    def check_xsrf_cookie(self) -> None:
        """Whatever changes the class is a PUT or a DELETE, which no other site's page can send."""

    def remember_key(self, days: int = COOKIE_DAYS) -> None:
        name, key = _cookie_for(self.classroom), self.classroom.key if days else ""
        self.keep_cookie(name, key, "whist/board", days)

    def show(self, page: str, **values: Any) -> None:
        self.remember_key()
        self.finish(self.html(f"board/{page}.html", name=self.file.path.stem, **values))

    async def change(self, job: Callable[..., object], *arguments: object) -> None:
        """Run a job whose first argument is the class file, and answer with no content."""
        await self.classroom.run(job, self.file, *arguments)
        self.set_status(204)

    async def send_csv(self, kind: str, parts: list[bytes]) -> None:
        name = f"whist-{kind}-{date.today()}.csv"
        self.set_header("Content-Type", "text/csv; charset=utf-8")
        self.set_header("Content-Disposition", f'attachment; filename="{name}"')
        # The byte order mark tells Excel to read UTF-8.
        self.write(codecs.BOM_UTF8)
        with suppress(StreamClosedError):
            for part in parts:
                # Compressing a large file in one go would hold up every pupil's clicks.
                self.write(part)
                await self.flush()
                await asyncio.sleep(0)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        error = kwargs["exc_info"][1] if "exc_info" in kwargs else None
        if isinstance(error, Refused):
            self.set_status(error.status)
            self.finish({"reason": str(error)})
        else:
            super().write_error(status_code, **kwargs)

    def log_exception(self, typ: Any, value: BaseException | None, tb: Any) -> None:
        if not isinstance(value, Refused):
            super().log_exception(typ, value, tb)


class Export(Locked):
    async def get(self, kind: str) -> None:
        # All is read before any is sent, so that a fault cannot pass for a shorter file.
        results = await self.classroom.read(self.markbook.results)
        parts = [by_pupil(results)] if kind == "pupils" else await self._answers(results)
        await self.send_csv(kind, [await self.classroom.read(as_csv, part) for part in parts])

    async def _answers(self, results: Results) -> list[Iterable[Line]]:
        """A part for each pupil, so that a long export does not hold up the live tabs."""
        names = await self.classroom.read(spreadsheet.puzzle_names, results, self.file)
        lines = (spreadsheet.by_answer(results, row, self.file, names) for row in results.rows)
        return [[ANSWER_HEADINGS], *lines]


class OnePupil(Locked):
    async def get(self, id: str) -> None:
        pupil, lines = await self.classroom.read(summary_of, self.file, self.markbook, int(id))
        about = "\n".join(f"<p>{html.escape(line.text)}</p>" for line in lines)
        self.finish({"name": pupil.nickname, "nickname": pupil.nickname, "about": about})

    async def put(self, id: str) -> None:
        await self.change(manage.rename, int(id), posted(self.request).get("nickname"))

    async def delete(self, id: str) -> None:
        await self.change(manage.delete_one, int(id))


class AllPupils(Locked):
    async def delete(self) -> None:
        await self.change(manage.delete_all)


class IdlePupils(Locked):
    async def get(self) -> None:
        idle = await self.classroom.read(self.file.idle_pupils)
        self.finish({"pupils": [[pupil.id, pupil.nickname] for pupil in by_nickname(idle)]})

    async def delete(self) -> None:
        ids = self.get_argument("ids", None)
        named = None if ids is None else ids.split(",")
        self.finish({"deleted": await self.classroom.run(manage.delete_idle, self.file, named)})


class Key(Locked):
    async def put(self) -> None:
        """Replace a key that has been seen. Only this browser is given the new one."""
        self.remember_key(days=0)
        await self.classroom.run(self.classroom.change_key)
        self.remember_key()
        link = f"{self.address}whist/board?key={self.classroom.key}"
        print(f"The class board is now at {link}", flush=True)
        self.set_status(204)

    def delete(self) -> None:
        """Make this browser forget the key."""
        self.remember_key(days=0)
        self.set_status(204)
