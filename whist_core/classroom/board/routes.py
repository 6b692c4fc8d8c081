"""The board's pages and actions. Each needs the key, in the query or in a cookie."""

import asyncio
import codecs
import hashlib
import hmac
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import Any

from tornado.iostream import StreamClosedError
from tornado.web import RequestHandler

from whist_core.classroom.board.marks import Marks
from whist_core.classroom.board.reports import report_on
from whist_core.classroom.board.results import Row
from whist_core.classroom.board.spreadsheet import (
    ANSWER_HEADINGS,
    as_csv,
    by_answer,
    by_pupil,
    puzzle_names,
)
from whist_core.classroom.classroom import Classroom, Result
from whist_core.classroom.pages import PAGES, ClassPage
from whist_core.classroom.posts import NICKNAME_LENGTH, Refused, nickname_in, plain
from whist_core.classroom.pupil_routes import posted
from whist_core.classroom.storage.class_file import Pupil
from whist_core.teaching.topics import TOPICS

_COOKIE_DAYS = 365
_DELETED = "That pupil has been deleted."


def _cookie_for(classroom: Classroom) -> str:
    """Named after the key, so that one browser can hold the keys of several classes."""
    return f"whist-board-{hashlib.sha256(classroom.key.encode()).hexdigest()[:8]}"


def holds_key(handler: RequestHandler, classroom: Classroom) -> bool:
    given = handler.get_argument("key", handler.get_cookie(_cookie_for(classroom)))
    return hmac.compare_digest(plain(given).encode(), plain(classroom.key).encode())


class Locked(ClassPage):
    def initialize(self, classroom: Classroom, marks: Marks) -> None:
        self.classroom, self.marks = classroom, marks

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

    def remember_key(self, days: int = _COOKIE_DAYS) -> None:
        key, path = self.classroom.key if days else "", f"{self.base_url}whist/board"
        self.set_cookie(
            _cookie_for(self.classroom),
            key,
            path=path,
            expires_days=days,
            httponly=True,
            samesite="Lax",
        )

    async def with_pupil(self, id: str, change: Callable[[Pupil], Result]) -> Result:
        def job() -> Result:
            if pupil := self.classroom.file.with_id(int(id)):
                return change(pupil)
            raise Refused(404, _DELETED)

        return await self.classroom.run(job)

    async def send_csv(self, kind: str, parts: list[bytes]) -> None:
        name = f"whist-{kind}-{date.today()}.csv"
        self.set_header("Content-Type", "text/csv; charset=utf-8")
        self.set_header("Content-Disposition", f'attachment; filename="{name}"')
        # The mark tells Excel to read UTF-8.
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


class BoardPage(Locked):
    def get(self) -> None:
        self.remember_key()
        name = self.classroom.file.path.stem
        self.finish(self.html("board/board.html", name=name, longest=NICKNAME_LENGTH))

    def post(self) -> None:
        """The locked page's form, which keeps the key out of the address bar."""
        self.remember_key()
        self.redirect(f"{self.base_url}whist/board", status=303)


class Live(Locked):
    async def get(self) -> None:
        hidden, file = self.get_argument("names", "") == "hidden", self.classroom.file
        if hidden:
            # If the file cannot be written, the board itself says so.
            with suppress(Refused):
                await self.classroom.run(file.give_hidden_numbers)

        def render() -> str:
            return PAGES.get_template("board/live.html").render(
                base=self.base_url,
                hidden=hidden,
                results=self.marks.results(hidden),
                fault=self.classroom.fault,
                file=file,
            )

        self.finish(await self.classroom.read(render))


class NamedPage(Locked):
    """A page that is all names, and so is not shown while they are hidden."""

    def pupils(self) -> list[Pupil]:
        return sorted(self.classroom.file.pupils(), key=lambda pupil: plain(pupil.nickname))

    def show(self, page: str, **values: Any) -> None:
        self.remember_key()
        self.finish(self.html(f"board/{page}.html", name=self.classroom.file.path.stem, **values))


class Export(Locked):
    async def get(self, kind: str) -> None:
        # All is read before any is sent, so that a fault cannot pass for a shorter file.
        parts = await (self._by_pupil() if kind == "pupils" else self._by_answer())
        await self.send_csv(kind, parts)

    async def _by_pupil(self) -> list[bytes]:
        return [await self.classroom.read(lambda: as_csv(by_pupil(self.marks.results())))]

    async def _by_answer(self) -> list[bytes]:
        """A pupil at a time, so that the board goes on refreshing."""
        results, file = await self.classroom.read(self.marks.results), self.classroom.file
        names = await self.classroom.read(puzzle_names, results, file)

        def part(row: Row) -> bytes:
            return as_csv(by_answer(results, row, file, names))

        parts = [await self.classroom.read(part, row) for row in results.rows]
        return [as_csv([ANSWER_HEADINGS]), *parts]


class OnePupil(Locked):
    async def get(self, id: str) -> None:
        def look_up() -> dict[str, str]:
            results = self.marks.results()
            row = next((row for row in results.rows if row.pupil.id == int(id)), None)
            if row is None:
                raise Refused(404, _DELETED)
            findings = report_on(row, results, self.classroom.file).findings
            about = PAGES.get_template("board/pupil.html").render(
                row=row, lessons=results.lessons, findings=findings, topics=TOPICS
            )
            return {"name": row.name, "nickname": row.pupil.nickname, "about": about}

        self.finish(await self.classroom.read(look_up))

    async def put(self, id: str) -> None:
        nickname, file = nickname_in(posted(self.request).get("nickname")), self.classroom.file
        await self.with_pupil(id, lambda pupil: file.rename(pupil, nickname))
        self.set_status(204)

    async def delete(self, id: str) -> None:
        file = self.classroom.file
        await self.classroom.run(lambda: file.delete([p for p in file.pupils() if p.id == int(id)]))
        self.set_status(204)


class AllPupils(Locked):
    async def delete(self) -> None:
        file = self.classroom.file
        await self.classroom.run(lambda: file.delete(file.pupils()))
        await self.classroom.run(file.set_closed, False)
        self.set_status(204)


class IdlePupils(Locked):
    async def get(self) -> None:
        idle = await self.classroom.read(self.classroom.file.idle_pupils)
        idle.sort(key=lambda pupil: plain(pupil.nickname))
        self.finish({"pupils": [[pupil.id, pupil.nickname] for pupil in idle]})

    async def delete(self) -> None:
        """With `ids`, only those of them who are still idle."""
        file, ids = self.classroom.file, self.get_argument("ids", None)

        def delete_idle() -> int:
            idle = file.idle_pupils()
            named = idle if ids is None else [one for one in idle if str(one.id) in ids.split(",")]
            file.delete(named)
            return len(named)

        self.finish({"deleted": await self.classroom.run(delete_idle)})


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
