"""The board's pages and actions. Each is for the class's teacher alone."""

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
from whist_core.classroom.board.passes import PASS_COOKIE
from whist_core.classroom.board.reports import summary_of
from whist_core.classroom.board.results import Results
from whist_core.classroom.board.spreadsheet import ANSWER_HEADINGS, Line, as_csv, by_pupil
from whist_core.classroom.classroom import Classroom
from whist_core.classroom.live.screen import Credential
from whist_core.classroom.pages import COOKIE_DAYS, PrivatePage, own_address
from whist_core.classroom.posts import Refused, plain
from whist_core.classroom.pupil_routes import posted
from whist_core.classroom.storage.class_file import by_nickname
from whist_core.classroom.teacher_tools import TeacherTools

KEY_COOKIE = "whist-board-"


def _cookie_for(classroom: Classroom) -> str:
    """The key cookie's name. It differs by key, so one browser can open several classes."""
    return f"{KEY_COOKIE}{hashlib.sha256(classroom.key.encode()).hexdigest()[:8]}"


def _gave_key(handler: RequestHandler, classroom: Classroom) -> bool:
    if not classroom.policy.has_key:
        return False
    given = handler.get_argument("key", handler.get_cookie(_cookie_for(classroom)))
    return hmac.compare_digest(plain(given).encode(), plain(classroom.key).encode())


def credential_of(handler: RequestHandler, tools: TeacherTools) -> Credential | None:
    """What shows that this is the teacher, if anything does."""
    if handler.settings["whist_site"].is_teacher(handler):
        return "owner"
    if _gave_key(handler, tools.classroom):
        return "key"
    return "pass" if handler.get_cookie(PASS_COOKIE) in tools.passes else None


class Locked(PrivatePage):
    """A page or action for the teacher. `title` is that of a live tab."""

    def initialize(self, tools: TeacherTools, title: str = "") -> None:
        self.classroom, self.file = tools.classroom, tools.classroom.file
        self.markbook, self.title = tools.markbook, title
        self.tools, self.passes = tools, tools.passes

    async def prepare(self) -> None:  # type: ignore[override]
        await super().prepare()
        self.credential = credential_of(self, self.tools)
        self._gave_key = _gave_key(self, self.classroom)
        if self._can_ask_with_proof():
            page = "saving" if self.request.path.endswith(".csv") else "opening"
            self.finish(self.html(f"board/{page}.html"))
        elif not self.credential:
            self.set_status(403)
            wrong = self.get_argument("key", None) is not None
            about = {"wrong": wrong, "here": self._is_here(), "policy": self.classroom.policy}
            self.finish(self.html("board/locked.html", path=self.request.path, **about))

    def check_xsrf_cookie(self) -> None:
        """Whatever changes the class is a PUT or a DELETE, which no other site's page can send."""

    def _can_ask_with_proof(self) -> bool:
        """The owner's browser came by a link, a reload or Back, none of which sends the proof."""
        request = self.request
        wants_a_page = request.method == "GET" and "text/html" in request.headers.get("Accept", "")
        has_tried = "X-Whist-Proof" in request.headers
        return wants_a_page and not has_tried and self.site.is_teachers_browser(self)

    def _is_here(self) -> bool:
        return self.request.remote_ip == own_address(self.request)

    @property
    def can_pair(self) -> bool:
        """Only on the teacher's own computer, so that one pass never leads to another."""
        if not self.classroom.policy.has_key:
            return False
        return self.credential == "owner" or (self.credential == "key" and self._is_here())

    def remember_key(self, days: int = COOKIE_DAYS) -> None:
        """Only a browser that gave the key is given its cookie."""
        name, key = _cookie_for(self.classroom), self.classroom.key if days else ""
        if self._gave_key:
            self.keep_cookie(name, key, "whist/board", days)

    def show(self, page: str, **values: Any) -> None:
        self.remember_key()
        values |= {"is_owner": self.credential == "owner", "can_pair": self.can_pair}
        self.finish(self.html(f"board/{page}.html", name=self.site.name, **values))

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
        if self.credential == "pass":
            raise Refused(403, "A paired phone cannot change the key.")
        self.remember_key(days=0)
        await self.classroom.run(self.classroom.change_key)
        self.remember_key()
        if not self.site.my_classes:
            link = f"{self.address}whist/board?key={self.classroom.key}"
            print(f"The class board is now at {link}", flush=True)
        self.set_status(204)

    def delete(self) -> None:
        """Make this browser forget the key."""
        self.remember_key(days=0)
        self.set_status(204)
